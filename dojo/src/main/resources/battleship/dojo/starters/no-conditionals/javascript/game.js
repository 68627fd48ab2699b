/** Each method gives the answer to one line of the brief. All arguments are text, such as "B2". */
export class Game {
  constructor(...players) {}

  place(player, ship, cell, direction) {
    return "ok";
  }

  fire(cell) {
    return "not yet";
  }

  status() {
    return "not yet";
  }
}
