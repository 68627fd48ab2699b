package battleship.benchmarks;

/** Tells NullAway that JMH calls this method before any other. */
@interface Initializer {}
