package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Medium;
import battleship.terminal.Io;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** The program left running in this process, with a keyboard that stays open. Both of its outputs are seen as one. */
public final class Running {
    private final Pipe keyboard = Pipe.open();
    private final CompletableFuture<Integer> status;
    private final ByteArrayOutputStream said = new ByteArrayOutputStream() {
        @Override
        public synchronized void flush() {
            notifyAll();
        }
    };

    public Running(Path dataFolder, Medium medium, String... arguments) throws IOException {
        PrintStream out = new PrintStream(said, true, UTF_8);
        Io io = new Io(Channels.newInputStream(keyboard.source()), out, out, medium, dataFolder);
        status = CompletableFuture.supplyAsync(() -> Main.run(io, arguments), job -> new Thread(job).start());
        status.whenComplete((ended, failure) -> out.flush());
    }

    /** Waits for the text, and gives all that has been said. */
    public String see(String text) throws InterruptedException {
        synchronized (said) {
            while (!said.toString(UTF_8).contains(text) && !status.isDone()) {
                said.wait();
            }
        }
        assertThat(said.toString(UTF_8)).contains(text);
        return said.toString(UTF_8);
    }

    public void type(String line) throws IOException {
        keyboard.sink().write(ByteBuffer.wrap((line + "\n").getBytes(UTF_8)));
    }

    /** Waits for the end. */
    public int status() {
        return status.join();
    }
}
