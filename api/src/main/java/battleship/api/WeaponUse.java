package battleship.api;

import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Seat;
import battleship.rules.Weapon;

/**
 * A weapon that was used. The cells that a strike or a torpedo fired on are among {@link View#shots}.
 *
 * @param seat who used it
 * @param target whose fleet it went to
 * @param weapon which
 * @param cell where it was aimed
 * @param heading how it was turned
 * @param foundAShip whether it hit, or a scan was answered with a contact
 */
public record WeaponUse(Seat seat, Seat target, Weapon weapon, Cell cell, Direction heading, boolean foundAShip) {}
