<repository xmlns="http://www.osgi.org/xmlns/repository/v1.0.0" name="Mods">
  <referral url="more/index.xml" depth="2"/>
  <resource>
    <capability namespace="osgi.identity">
      <attribute name="osgi.identity" value="night.maps"/>
      <attribute name="version" type="Version" value="2.1"/>
    </capability>
    <capability namespace="osgi.content">
      <attribute name="osgi.content" value="00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"/>
      <attribute name="url" value="night maps.jar"/>
      <attribute name="size" type="Long" value="512"/>
    </capability>
    <requirement namespace="osgi.wiring.package">
      <directive name="filter" value="(&amp;(osgi.wiring.package=sky)(version>=1))"/>
    </requirement>
  </resource>
</repository>
