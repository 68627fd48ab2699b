package battleship.dojo.check;

/** What can be told of a value from the source, without a compiler. */
enum Trait {
    /** True or false, or a number or a word that is made from one. */
    TRUTH,
    /** A collection of a single value. */
    ONE,
    /** A run of numbers, or of blanks, so that a loop over it only counts. */
    RANGE,
    /** A run of blanks that may be filled before anything loops over it. */
    FILLABLE,
    /** An array, which a call may spread over its parameters. */
    ARRAY
}
