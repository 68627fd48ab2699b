import java.util.Scanner;

/** Part 2: the game. */
public class Main {
    public static void main(String[] arguments) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Welcome to Battleship 🚢");
        System.out.print("choose a Board Size: ");
        String size = keyboard.nextLine();
        System.out.println("A game of size " + size + " is not yet written.");
    }
}
