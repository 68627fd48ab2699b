package battleship.formats.fairplay;

import battleship.formats.Commitment;
import battleship.rules.Seat;

/** One commitment that a server gave for one fleet. */
record FleetHash(Seat owner, Commitment kind, String hash) {
    boolean contradicts(FleetHash other) {
        return owner == other.owner && kind == other.kind && !hash.equals(other.hash);
    }
}
