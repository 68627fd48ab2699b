package battleship.app.options;

import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.server.http.QrCode;

/** Shows a link to a phone's camera. */
public final class QrCodes {
    private QrCodes() {}

    public static void show(String link, Display display) {
        display.print(new QrCode(link)
                .lines().stream()
                        .map(line -> display.palette().paint(Ink.WHITE_ON_BLACK, line))
                        .toList());
    }
}
