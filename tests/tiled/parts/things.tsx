<?xml version="1.0" encoding="UTF-8"?>
<tileset name="things" tilewidth="16" tileheight="16" tilecount="4" columns="0">
 <tile id="1" class="turret"/>
 <tile id="2" type="door">
  <properties>
   <property name="color" value="blue"/>
  </properties>
 </tile>
</tileset>
