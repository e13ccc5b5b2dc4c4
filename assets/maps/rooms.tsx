<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="rooms" tilewidth="480" tileheight="480" tilecount="49" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <properties>
  <property name="eggsearch_format" type="int" value="1" />
 </properties>
 <tile id="0">
  <properties>
   <property name="room" value="any" />
  </properties>
  <image width="480" height="480" source="../sprites/table/any-room.webp" />
 </tile>
 <tile id="1">
  <properties>
   <property name="room" value="art-studio" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/art-studio.webp" />
 </tile>
 <tile id="2">
  <properties>
   <property name="room" value="attic" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/attic.webp" />
 </tile>
 <tile id="3">
  <properties>
   <property name="room" value="bakery" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/bakery.webp" />
 </tile>
 <tile id="4">
  <properties>
   <property name="room" value="bathroom" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/bathroom.webp" />
 </tile>
 <tile id="5">
  <properties>
   <property name="room" value="beach" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/beach.webp" />
 </tile>
 <tile id="6">
  <properties>
   <property name="room" value="bedroom" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/bedroom.webp" />
 </tile>
 <tile id="7">
  <properties>
   <property name="room" value="campsite" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/campsite.webp" />
 </tile>
 <tile id="8">
  <properties>
   <property name="room" value="cinema" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/cinema.webp" />
 </tile>
 <tile id="9">
  <properties>
   <property name="room" value="circus" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/circus.webp" />
 </tile>
 <tile id="10">
  <properties>
   <property name="room" value="classroom" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/classroom.webp" />
 </tile>
 <tile id="11">
  <properties>
   <property name="room" value="clock-tower" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/clock-tower.webp" />
 </tile>
 <tile id="12">
  <properties>
   <property name="room" value="cloud-castle" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/cloud-castle.webp" />
 </tile>
 <tile id="13">
  <properties>
   <property name="room" value="coral-reef" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/coral-reef.webp" />
 </tile>
 <tile id="14">
  <properties>
   <property name="room" value="crystal-cave" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/crystal-cave.webp" />
 </tile>
 <tile id="15">
  <properties>
   <property name="room" value="desert" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/desert.webp" />
 </tile>
 <tile id="16">
  <properties>
   <property name="room" value="dinosaur-museum" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/dinosaur-museum.webp" />
 </tile>
 <tile id="17">
  <properties>
   <property name="room" value="farmyard" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/farmyard.webp" />
 </tile>
 <tile id="18">
  <properties>
   <property name="room" value="football-pitch" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/football-pitch.webp" />
 </tile>
 <tile id="19">
  <properties>
   <property name="room" value="garage" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/garage.webp" />
 </tile>
 <tile id="20">
  <properties>
   <property name="room" value="greenhouse" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/greenhouse.webp" />
 </tile>
 <tile id="21">
  <properties>
   <property name="room" value="gym" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/gym.webp" />
 </tile>
 <tile id="22">
  <properties>
   <property name="room" value="igloo" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/igloo.webp" />
 </tile>
 <tile id="23">
  <properties>
   <property name="room" value="jungle" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/jungle.webp" />
 </tile>
 <tile id="24">
  <properties>
   <property name="room" value="kitchen" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/kitchen.webp" />
 </tile>
 <tile id="25">
  <properties>
   <property name="room" value="laundry" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/laundry.webp" />
 </tile>
 <tile id="26">
  <properties>
   <property name="room" value="library" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/library.webp" />
 </tile>
 <tile id="27">
  <properties>
   <property name="room" value="moon-base" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/moon-base.webp" />
 </tile>
 <tile id="28">
  <properties>
   <property name="room" value="mushroom-wood" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/mushroom-wood.webp" />
 </tile>
 <tile id="29">
  <properties>
   <property name="room" value="music-room" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/music-room.webp" />
 </tile>
 <tile id="30">
  <properties>
   <property name="room" value="observatory" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/observatory.webp" />
 </tile>
 <tile id="31">
  <properties>
   <property name="room" value="pirate-ship" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/pirate-ship.webp" />
 </tile>
 <tile id="32">
  <properties>
   <property name="room" value="playground" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/playground.webp" />
 </tile>
 <tile id="33">
  <properties>
   <property name="room" value="playroom" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/playroom.webp" />
 </tile>
 <tile id="34">
  <properties>
   <property name="room" value="pond" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/pond.webp" />
 </tile>
 <tile id="35">
  <properties>
   <property name="room" value="post-office" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/post-office.webp" />
 </tile>
 <tile id="36">
  <properties>
   <property name="room" value="potion-lab" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/potion-lab.webp" />
 </tile>
 <tile id="37">
  <properties>
   <property name="room" value="railway-station" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/railway-station.webp" />
 </tile>
 <tile id="38">
  <properties>
   <property name="room" value="robot-factory" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/robot-factory.webp" />
 </tile>
 <tile id="39">
  <properties>
   <property name="room" value="rooftop" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/rooftop.webp" />
 </tile>
 <tile id="40">
  <properties>
   <property name="room" value="sewing-room" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/sewing-room.webp" />
 </tile>
 <tile id="41">
  <properties>
   <property name="room" value="surgery" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/surgery.webp" />
 </tile>
 <tile id="42">
  <properties>
   <property name="room" value="sweet-shop" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/sweet-shop.webp" />
 </tile>
 <tile id="43">
  <properties>
   <property name="room" value="swimming-pool" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/swimming-pool.webp" />
 </tile>
 <tile id="44">
  <properties>
   <property name="room" value="theatre" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/theatre.webp" />
 </tile>
 <tile id="45">
  <properties>
   <property name="room" value="throne-room" />
   <property name="slots" value="0.19,0.8 0.81,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/throne-room.webp" />
 </tile>
 <tile id="46">
  <properties>
   <property name="room" value="vegetable-garden" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/vegetable-garden.webp" />
 </tile>
 <tile id="47">
  <properties>
   <property name="room" value="volcano" />
   <property name="slots" value="0.24,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/volcano.webp" />
 </tile>
 <tile id="48">
  <properties>
   <property name="room" value="workshop" />
   <property name="slots" value="0.76,0.8" />
  </properties>
  <image width="480" height="480" source="../sprites/small/rooms/workshop.webp" />
 </tile>
</tileset>
