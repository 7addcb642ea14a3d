<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Cave" tilewidth="32" tileheight="32" tilecount="16" columns="8">
 <image source="cave-tiles.png" width="256" height="64"/>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,32 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
