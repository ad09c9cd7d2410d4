<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-pushout-level">
    <comment>Pushout level</comment>
    <comment xml:lang="ja">Pushout のステージ</comment>
    <sub-class-of type="text/plain"/>
    <icon name="pushout"/>
    <glob pattern="*.lvl"/>
    <!-- A level has no signature. This decides when other games claim *.lvl too. -->
    <magic priority="30">
      <match type="string" offset="0:4096" value="[map]\n#"/>
      <match type="string" offset="0:4096" value="[map]\r\n#"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-pushout-replay">
    <comment>Pushout replay</comment>
    <comment xml:lang="ja">Pushout のリプレイ</comment>
    <icon name="pushout"/>
    <glob pattern="*.replay"/>
    <magic priority="60">
      <match type="string" offset="0" value="Pushout replay "/>
    </magic>
  </mime-type>
  <!-- It has no magic, which would be that of every zip. -->
  <mime-type type="application/x-pushout-pack">
    <comment>Pushout pack</comment>
    <comment xml:lang="ja">Pushout のパック</comment>
    <sub-class-of type="application/zip"/>
    <icon name="pushout"/>
    <glob pattern="*.pushout"/>
  </mime-type>
</mime-info>
