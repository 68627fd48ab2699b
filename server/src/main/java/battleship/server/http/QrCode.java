package battleship.server.http;

import battleship.formats.input.BadInput;
import battleship.rules.words.Message;
import com.google.zxing.BarcodeFormat;
import com.google.zxing.EncodeHintType;
import com.google.zxing.WriterException;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.QRCodeWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A link that a phone's camera can open. */
public final class QrCode {
    private final BitMatrix dark;

    public QrCode(String link) {
        try {
            dark = new QRCodeWriter().encode(link, BarcodeFormat.QR_CODE, 0, 0, Map.of(EncodeHintType.MARGIN, 3));
        } catch (WriterException tooLong) {
            throw new BadInput(Message.of("problem.link-too-long"));
        }
    }

    /** A page of this server, at the address that the client knows it by. */
    public static QrCode of(Request request, String page) {
        String origin = request.query("origin").orElse("");
        if (!origin.matches("https?://[\\w.:\\[\\]-]{1,200}")) {
            throw new BadInput(Message.of("problem.bad-origin"));
        }
        return new QrCode(origin + page);
    }

    /** Two rows to a line, drawing the light squares: for light text on a dark ground. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < dark.getHeight(); row += 2) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < dark.getWidth(); column++) {
                boolean below = row + 1 < dark.getHeight() && dark.get(column, row + 1);
                line.append(dark.get(column, row) ? (below ? ' ' : '▄') : (below ? '▀' : '█'));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    public int size() {
        return dark.getWidth();
    }

    public Reply picture() {
        return Reply.text(
                "image/svg+xml",
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %1$s %1$s' shape-rendering='crispEdges'><path fill='#fff' d='M0 0h%1$sv%1$sH0z'/><path d='%2$s'/></svg>"
                        .formatted(size(), path()));
    }

    /** The dark squares, for SVG. */
    public String path() {
        StringBuilder squares = new StringBuilder();
        for (int row = 0; row < dark.getHeight(); row++) {
            for (int column = 0; column < dark.getWidth(); column++) {
                squares.append(dark.get(column, row) ? "M" + column + " " + row + "h1v1h-1z" : "");
            }
        }
        return squares.toString();
    }
}
