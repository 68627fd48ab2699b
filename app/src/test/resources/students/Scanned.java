import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.Scanner;

/** A Scanner, a numbered list, a ruled grid, blank lines for a clear, and a pause after a refusal. */
public class Scanned {
    public static void main(String[] arguments) throws Exception {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Welcome to Battleship 🚢\nchoose a Board Size\n1. Small\n2. Medium\n3. Large");
        String answer = keyboard.nextLine();
        while (!answer.matches("[123]")) {
            System.out.println("Please type 1, 2 or 3:");
            answer = keyboard.nextLine();
        }
        int size = Integer.parseInt(answer) + 3;
        int[] ships = new int[size * size];
        boolean[] hit = new boolean[size * size];
        int left = 0;
        for (int ship = 0; ship < size - 2; ship++) {
            left += place(ships, size, ship % 3 == 0 ? 3 : 2);
        }
        while (left > 0) {
            draw(ships, hit, size);
            System.out.println("Make a guess eg.. A1, B2, etc...");
            String guess = keyboard.nextLine();
            if (guess.matches("[A-" + (char) ('A' + size - 1) + "][0-" + (size - 1) + "]")) {
                int cell = (guess.charAt(0) - 'A') * size + guess.charAt(1) - '0';
                left -= ships[cell] > 0 && !hit[cell] ? 1 : 0;
                hit[cell] = true;
            } else {
                System.out.println("Sorry but that is not a valid input\nPress any key to continue");
                keyboard.nextLine();
            }
        }
        draw(ships, hit, size);
        System.out.print(Files.readString(Path.of("you-win.txt")));
    }

    private static int place(int[] ships, int size, int length) {
        Random random = new Random();
        int line = random.nextInt(size);
        int along = random.nextInt(size - length + 1);
        int step = random.nextBoolean() ? 1 : size;
        int bow = along * step + line * (size + 1 - step);
        for (int n = 0; n < length; n++) {
            if (ships[bow + n * step] > 0) {
                return place(ships, size, length);
            }
        }
        for (int n = 0; n < length; n++) {
            ships[bow + n * step] = length;
        }
        return length;
    }

    private static void draw(int[] ships, boolean[] hit, int size) {
        System.out.println("\n".repeat(50) + "    0   1   2   3   4   5".substring(0, 1 + 4 * size));
        for (int row = 0; row < size; row++) {
            System.out.print("  " + "+---".repeat(size) + "+\n" + (char) ('A' + row) + " |");
            for (int cell = row * size; cell < (row + 1) * size; cell++) {
                System.out.print(" " + (!hit[cell] ? "-" : ships[cell] == 3 ? "🔵" : ships[cell] == 2 ? "🟠" : "❗") + " |");
            }
            System.out.println();
        }
    }
}
