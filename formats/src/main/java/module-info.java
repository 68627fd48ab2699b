/** Files and JSON. The Java API needs only some of its libraries. */
@SuppressWarnings({"module", "requires-automatic"}) // The module that it exports to is built after it.
module battleship.formats {
    requires com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.dataformat.toml;
    requires static com.github.albfernandez.juniversalchardet;
    requires static com.ibm.icu;
    requires org.apache.commons.text;
    requires static org.jspecify;
    requires transitive battleship.rules;

    exports battleship.formats to
            battleship.api;
    exports battleship.formats.fleets to
            battleship.api;
    exports battleship.formats.input to
            battleship.api;
    exports battleship.formats.record to
            battleship.api;
    exports battleship.formats.shots to
            battleship.api;
}
