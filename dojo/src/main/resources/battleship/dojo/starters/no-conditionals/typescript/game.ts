/** Each method gives the answer to one line of the brief. All arguments are text, such as "B2". */
export class Game {
  constructor(...players: string[]) {}

  place(player: string, ship: string, cell: string, direction: string): string {
    return "ok";
  }

  fire(cell: string): string {
    return "not yet";
  }

  status(): string {
    return "not yet";
  }
}
