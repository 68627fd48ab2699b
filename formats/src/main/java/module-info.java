/** Files and JSON. The Java API reads shot logs with it, which takes none of the libraries. */
@SuppressWarnings({"module", "requires-automatic"}) // The module that it exports to is built after it.
module battleship.formats {
    requires static com.fasterxml.jackson.databind;
    requires static com.fasterxml.jackson.dataformat.toml;
    requires static com.github.albfernandez.juniversalchardet;
    requires static com.ibm.icu;
    requires static org.apache.commons.text;
    requires static org.jspecify;
    requires transitive battleship.rules;

    exports battleship.formats.shots to
            battleship.api;
}
