<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- For the source of rules and console. DisguisesTest bans the forms that take types to find. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="TreeWalker">
    <module name="IllegalToken">
      <property name="id" value="keyword"/>
      <property name="tokens"
                value="LITERAL_IF, LITERAL_SWITCH, QUESTION, LITERAL_WHILE, LITERAL_DO, LITERAL_TRY, LITERAL_ASSERT,
                       FOR_INIT, LAND, LOR, BAND, BOR, BXOR, BAND_ASSIGN, BOR_ASSIGN, LITERAL_INSTANCEOF"/>
      <message key="illegal.token" value="''{0}'' is conditional logic: see docs/no-conditionals.md."/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="id" value="booleanOrCounter"/>
      <property name="format" value="\bBoolean\b|partitioningBy|iterate\(\s*-?\d"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="A conditional or a counted loop in disguise: see docs/no-conditionals.md."/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="filterOfOne"/>
      <property name="query" value="
          //METHOD_CALL[DOT/IDENT[1][matches(@text, '^(Stream|IntStream|LongStream|List|Set)$$')]]
                       [DOT/IDENT[2][matches(@text, '^(of|ofNullable)$$')]][count(ELIST/*) = 1]
          /(., parent::DOT[IDENT[@text = 'stream']]/..)
          /parent::DOT[IDENT[matches(@text, '^(filter|takeWhile|dropWhile|anyMatch|allMatch|noneMatch)$$')]]"/>
      <message key="matchxpath.match"
               value="Filtering one thing is an if. Search for what breaks the rule: see docs/no-conditionals.md."/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="searchForAKnownThing"/>
      <property name="query" value="
          //METHOD_CALL[DOT/IDENT[@text = 'filter']]/ELIST/EXPR/METHOD_REF[IDENT[last()][@text = 'equals']]"/>
      <message key="matchxpath.match"
               value="A search for what you already have is an if. Look it up: see docs/no-conditionals.md."/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="firstAsAFlag"/>
      <property name="query" value="//METHOD_CALL[DOT/IDENT[@text = 'limit']][ELIST/EXPR/NUM_INT[@text = '1']]"/>
      <message key="matchxpath.match"
               value="limit(1) asks whether there is any. Use what findFirst finds: see docs/no-conditionals.md."/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="mapOfOne"/>
      <property name="query" value="
          //METHOD_CALL[DOT/IDENT[1][@text = 'Map']][DOT/IDENT[2][@text = 'of']][count(ELIST/*[not(self::COMMA)]) = 2]
          | //METHOD_CALL[DOT/IDENT[@text = 'singletonMap'] or IDENT[@text = 'singletonMap']]"/>
      <message key="matchxpath.match"
               value="A map of one entry is an if. Give each case a type: see docs/no-conditionals.md."/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="mapOfCode"/>
      <property name="query" value="
          //TYPE_ARGUMENTS[preceding-sibling::IDENT[1][@text = 'Map']]
                          [TYPE_ARGUMENT[1]/IDENT[matches(@text, '^(String|Character|Integer|Long)$$')]]
                          [TYPE_ARGUMENT[2]/IDENT[matches(@text, '^(Supplier|Runnable|Consumer|Function|BiFunction|UnaryOperator)$$')]]"/>
      <message key="matchxpath.match"
               value="A map from words or numbers to code is a switch. Give each case a type: see docs/no-conditionals.md."/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="emptyLoopBody"/>
      <property name="query" value="
          //METHOD_CALL[DOT/IDENT[matches(@text, '^(forEach|forEachOrdered)$$')]]/ELIST//LAMBDA/SLIST[count(*) = 1]"/>
      <message key="matchxpath.match"
               value="A stream whose elements are not used is a while loop: see docs/no-conditionals.md."/>
    </module>

    <!-- The docs page defends each of these. -->
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="filterOfOne"/>
      <property name="query" value="//RECORD_DEF[IDENT[@text = 'Range']]//METHOD_DEF[IDENT[@text = 'outside']]//*"/>
    </module>
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="searchForAKnownThing"/>
      <property name="query" value="//CLASS_DEF[IDENT[@text = 'Expect']]//METHOD_DEF[IDENT[@text = 'among']]//*"/>
    </module>
  </module>
</module>
