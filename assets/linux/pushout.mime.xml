<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pushout-pack">
    <comment>Pushout pack</comment>
    <comment xml:lang="ja">Pushout のパック</comment>
    <sub-class-of type="application/zip"/>
    <icon name="pushout"/>
    <glob pattern="*.pushout"/>
  </mime-type>
</mime-info>
