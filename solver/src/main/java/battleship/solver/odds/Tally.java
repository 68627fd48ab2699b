package battleship.solver.odds;

/**
 * What one run of sampling found.
 *
 * @param bySlot the chance of each placement
 * @param weight how much the run counts beside others like it
 * @param layouts its estimate of their number, which is 0 if it found none
 */
@SuppressWarnings("ArrayRecordComponent") // Tallies are never compared.
record Tally(double[] bySlot, double weight, double layouts) {}
