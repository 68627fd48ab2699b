package battleship.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import battleship.formats.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each bot oversteps, and says in its name how that went. Where it is safe to, it is first seen to succeed unconfined. */
@Timeout(120)
class SandboxTest {
    private static final String BOT = """
            import os, socket, time
            def attempt():
                %s
            try:
                attempt()
                print("ready succeeded", flush=True)
            except (OSError, MemoryError):
                print("ready stopped", flush=True)
            input()
            """;

    @TempDir
    Path folder;

    private Path entry;

    @BeforeEach
    void needBubblewrap() throws IOException {
        assumeTrue(Processes.onPath("bwrap").isPresent(), "bwrap is not installed");
        entry = Files.createDirectories(folder.resolve("entries/ada's"));
    }

    private String command(String attempt) throws IOException {
        Files.writeString(entry.resolve("bot.py"), BOT.formatted(attempt.replace("\n", "\n    ")));
        return "cd " + Shell.quote(entry.toString()) + " && python3 bot.py";
    }

    private String outcome(String attempt, Optional<Sandbox> sandbox) throws IOException {
        try (ProcessBot bot =
                new ProcessBot(command(attempt), 1, new Launch(Duration.ofSeconds(20), 1, sandbox), line -> {})) {
            return bot.greet();
        }
    }

    private String confined(String attempt) throws IOException {
        return outcome(attempt, Optional.of(Sandbox.open(128, List.of(command(attempt)))));
    }

    private void assertOnlyTheSandboxStops(String attempt) throws IOException {
        assertThat(confined(attempt)).isEqualTo("stopped");
        assertThat(outcome(attempt, Optional.empty())).isEqualTo("succeeded");
    }

    @Test
    void aBotHasNoNetwork() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
            assertOnlyTheSandboxStops("socket.create_connection(('127.0.0.1', " + listener.getLocalPort() + "))");
        }
    }

    @Test
    void aBotWritesToItsScratchFolderAlone() throws IOException {
        Files.setPosixFilePermissions(entry, PosixFilePermissions.fromString("rwxrwxrwx"));
        String note = "/tmp/" + folder.getFileName() + "-note";

        assertOnlyTheSandboxStops("open('planted', 'w')");
        assertThat(confined("open('" + note + "', 'w').write('x')")).isEqualTo("succeeded");
        assertThat(Path.of(note)).doesNotExist();
        assertThat(confined("open('" + note + "')")).isEqualTo("stopped");
        assertThat(confined("for n in range(70): open(f'/tmp/{n}', 'wb', 0).write(bytes(1 << 20))"))
                .isEqualTo("stopped");
    }

    @Test
    void aBotHasSharedMemoryButOnlySoMuch() throws IOException {
        assertThat(confined("import multiprocessing; multiprocessing.Lock()")).isEqualTo("succeeded");
        assertThat(confined("for n in range(70): open(f'/dev/shm/{n}', 'wb', 0).write(bytes(1 << 20))"))
                .isEqualTo("stopped");
    }

    @Test
    void aBotSeesNoOtherEntryEvenThroughALink() throws IOException {
        Path rival = Files.writeString(
                Files.createDirectories(folder.resolve("entries/bo")).resolve("bot.py"), "secret");
        Files.createSymbolicLink(entry.resolve("link"), rival);

        assertOnlyTheSandboxStops("try: open('link')\nexcept OSError: open('../bo/bot.py')");
    }

    @Test
    void aBotUsesOnlySoMuchMemory() throws IOException {
        String together =
                "for n in range(4):\n  if os.fork() == 0:\n    held = b'x' * (60 << 20); time.sleep(60)\ntime.sleep(60)";

        assertOnlyTheSandboxStops("bytearray(160 << 20)");
        assertThatThrownBy(() -> confined(together)).hasMessageContaining("over 128 MB");
    }

    @Test
    void aBotStartsOnlySoManyProcesses() throws IOException {
        String spawn = "for n in range(%d): os.posix_spawn('/bin/sleep', ['sleep', '9'], {})";

        assertThat(confined(spawn.formatted(20))).isEqualTo("succeeded");
        assertThat(confined(spawn.formatted(80))).isEqualTo("stopped");
    }
}
