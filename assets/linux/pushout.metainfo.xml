<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.pushout.Pushout</id>
  <name>Pushout</name>
  <summary>A twin-stick shooter in which the walls are your best weapon</summary>
  <summary xml:lang="ja">壁こそ最強の武器になるツインスティックシューター</summary>
  <description>
    <p>
      Fly a salvage tug through a shipyard whose machines have turned on you. Shove them into walls,
      bank shots and skim past bullets, alone or with up to three friends on one screen.
    </p>
    <ul>
      <li>A campaign of thirty levels and six bosses</li>
      <li>Descent, Daily, Survival and Boss rush</li>
      <li>A level editor, and levels that are plain text and can be shared as links</li>
    </ul>
  </description>
  <launchable type="desktop-id">pushout.desktop</launchable>
  <provides>
    <binary>pushout</binary>
    <mediatype>text/x-pushout-level</mediatype>
    <mediatype>application/x-pushout-pack</mediatype>
    <mediatype>application/x-pushout-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
