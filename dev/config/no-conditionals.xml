<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- For the source of rules and console. ArchitectureTest bans the index ranges. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="TreeWalker">
    <module name="IllegalToken">
      <property name="tokens"
                value="LITERAL_IF, LITERAL_SWITCH, QUESTION, LITERAL_WHILE, LITERAL_DO, LITERAL_TRY, LITERAL_ASSERT,
                       FOR_INIT, LAND, LOR, BAND, BOR, BXOR, BAND_ASSIGN, BOR_ASSIGN, LITERAL_INSTANCEOF"/>
      <message key="illegal.token" value="''{0}'' is conditional logic: see docs/no-conditionals.md."/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="format" value="\bBoolean\b|partitioningBy|iterate\(\s*-?\d"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="A conditional or a counted loop in disguise: see docs/no-conditionals.md."/>
    </module>
  </module>
</module>
