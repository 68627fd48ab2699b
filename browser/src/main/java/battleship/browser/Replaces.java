package battleship.browser;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Calls to the method of the same name in this class come here instead. An instance method's receiver is passed first. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Replaces {
    String value();
}
