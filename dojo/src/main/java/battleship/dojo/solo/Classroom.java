package battleship.dojo.solo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static java.util.stream.Collectors.joining;

import battleship.bots.Processes;
import battleship.bots.Sandbox;
import battleship.formats.Shell;
import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Tests a folder of submissions, several at a time. */
public final class Classroom {
    private static final int MEGABYTES = 512;
    private static final int COMPILING_SECONDS = 120;
    private static final int LARGEST_JAR = 16 << 20;
    /** Writes the classes as a jar, or else the errors, since nothing that is written in the sandbox outlives it. */
    private static final String COMPILE = """
            out=$(mktemp -d) && mkdir "$out/classes" || exit
            trap 'rm -rf "$out"' EXIT
            javac -J-XX:TieredStopAtLevel=1 -proc:none -encoding UTF-8 -d "$out/classes" %s >"$out/log" 2>&1 ||
              { grep -m1 -E 'error|not found' "$out/log"; exit 1; }
            jar -J-XX:TieredStopAtLevel=1 -c -C "$out/classes" . 2>/dev/null
            """;

    private final List<Submission> submissions;
    private final Optional<Sandbox> sandbox;
    private final Examiner.Plan plan;

    /** Refuses a folder with no submissions, and a sandbox that does not start. */
    public Classroom(Path folder, boolean sandboxed, Examiner.Plan plan) {
        this.plan = plan;
        submissions = Submission.allIn(folder);
        PseudoTerminal.requireScript();
        sandbox = sandboxed ? Optional.of(Sandbox.open(MEGABYTES, List.of())) : Optional.empty();
    }

    public int size() {
        return submissions.size();
    }

    public ClassTable examine(Runnable afterEachStudent) throws IOException, InterruptedException {
        List<Callable<ClassTable.Row>> jobs = new ArrayList<>();
        for (Submission submission : submissions) {
            jobs.add(() -> {
                ClassTable.Row row = new ClassTable.Row(submission.student(), reportOn(submission));
                afterEachStudent.run();
                return row;
            });
        }
        // A game spends much of its test waiting.
        ExecutorService workers =
                Executors.newFixedThreadPool(2 * Runtime.getRuntime().availableProcessors());
        try {
            List<ClassTable.Row> rows = new ArrayList<>();
            for (Future<ClassTable.Row> row : workers.invokeAll(jobs)) {
                rows.add(row.get());
            }
            // After Ctrl-C, the games that were killed would be marked as crashes.
            Processes.requireOpen();
            return new ClassTable(rows);
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getCause());
        } finally {
            workers.shutdownNow();
        }
    }

    private Report reportOn(Submission submission) throws InterruptedException {
        Report unrun = new Report();
        try {
            return examine(submission);
        } catch (BadInput fault) {
            unrun.note("Not run: " + fault.sentence().english());
        } catch (IOException failure) {
            unrun.note("Not run: " + BadInput.describe(failure).english() + ".");
        } catch (RuntimeException unforeseen) {
            // One student's output must not cost the class its table.
            unrun.note("The test broke off: " + unforeseen);
        }
        return unrun;
    }

    private Report examine(Submission submission) throws IOException, InterruptedException {
        String inItsFolder = "cd " + Shell.quote(submission.folder().toString()) + " && ";
        Submission.Start start = submission.start();
        // Node.js looks for packages in each folder above a program.
        List<Path> shown = new ArrayList<>(List.of(submission.path()));
        Optional.of(submission.path().resolveSibling(Submission.PACKAGES))
                .filter(packages -> Files.isDirectory(packages, NOFOLLOW_LINKS))
                .ifPresent(shown::add);
        if (start.javaSources().isEmpty()) {
            return examine(inItsFolder + start.command(), shown);
        }
        Path jar = Files.createTempFile("battleship-", ".jar");
        try {
            Files.write(jar, compile(start.javaSources(), submission.folder(), shown));
            Files.setPosixFilePermissions(jar, PosixFilePermissions.fromString("rw-r--r--"));
            shown.add(jar);
            return examine(
                    inItsFolder + "java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -cp "
                            + Shell.quote(jar + ":src/main/resources:.") + " " + Shell.quote(start.command()),
                    shown);
        } finally {
            Files.delete(jar);
        }
    }

    private Report examine(String command, List<Path> shown) throws IOException, InterruptedException {
        return Examiner.of(command, sandbox.map(each -> each.showing(shown)), plan)
                .examine(() -> {});
    }

    private byte[] compile(List<Path> sources, Path folder, List<Path> shown) throws IOException, InterruptedException {
        String files = sources.stream()
                .map(file -> Shell.quote("./" + folder.relativize(file)))
                .collect(joining(" "));
        Process compiler = Processes.start(
                "cd " + Shell.quote(folder.toString()) + " || exit\n" + COMPILE.formatted(files),
                0,
                sandbox.map(each -> each.showing(shown)));
        CompletableFuture.delayedExecutor(COMPILING_SECONDS, SECONDS).execute(() -> Processes.kill(compiler));
        try {
            byte[] output = compiler.getInputStream().readNBytes(LARGEST_JAR);
            if (output.length == LARGEST_JAR) {
                throw new BadInput("Its classes are over the limit of 16 MiB.");
            }
            if (compiler.waitFor() != 0) {
                throw new BadInput("It does not compile. " + Text.cut(new String(output, UTF_8).strip(), 200));
            }
            return output;
        } finally {
            Processes.kill(compiler);
        }
    }
}
