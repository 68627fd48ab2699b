package battleship.bots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import battleship.formats.input.BadInput;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Confines bots with bubblewrap. A bot sees the system's programs and its own entry, both read-only, and an empty /tmp
 * and /dev/shm that it may write to. It has no network, and only so much memory and so many processes.
 */
public final class Sandbox {
    private static final int PROCESSES = 64;
    private static final int OPEN_FILES = 256;
    private static final long SCRATCH_BYTES = 64L << 20;
    private static final String SCRATCH = "/tmp";
    private static final String INSTALL = "It needs Linux, with bubblewrap 0.8 or later installed.";
    /** AppArmor lets bubblewrap make a user namespace, and then refuses the first thing that it does there. */
    private static final Pattern BY_APPARMOR =
            Pattern.compile("uid map: Permission denied|RTM_NEW\\w+: Operation not permitted");

    private static final Path JAVA = Path.of(System.getProperty("java.home"));
    private static final String PATH = JAVA.resolve("bin") + ":/usr/local/bin:/usr/bin:/bin";
    private static final Pattern RESIDENT = Pattern.compile("(?m)^Rss(?:Anon|Shmem):\\s*(\\d+)");

    private final int megabytes;
    private final Path bubblewrap;
    private final boolean asRoot;
    private final List<Path> system;
    private final Optional<List<Path>> given;

    private Sandbox(Sandbox other, List<Path> given) {
        megabytes = other.megabytes;
        bubblewrap = other.bubblewrap;
        asRoot = other.asRoot;
        system = other.system;
        this.given = Optional.of(List.copyOf(given));
    }

    private Sandbox(int megabytes, Path bubblewrap) throws IOException {
        this.megabytes = megabytes;
        this.bubblewrap = bubblewrap;
        asRoot = Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
        system = systemPaths();
        given = Optional.empty();
    }

    /** A sandbox that has been seen to work here, and that keeps these commands' entries from each other. */
    public static Sandbox open(int megabytes, List<String> commands) {
        Path bubblewrap =
                Processes.onPath("bwrap").orElseThrow(() -> unavailable("bwrap is not on the PATH. " + INSTALL));
        try {
            Sandbox sandbox = new Sandbox(megabytes, bubblewrap);
            sandbox.tryOut();
            sandbox.requireApart(commands);
            return sandbox;
        } catch (IOException failure) {
            throw unavailable(BadInput.describe(failure) + ".");
        }
    }

    /** The same sandbox, in which these files and folders are the entry, whatever a command names. */
    public Sandbox showing(List<Path> paths) {
        return new Sandbox(this, paths);
    }

    /** A process that runs the command inside, with none of the user's environment. */
    ProcessBuilder confine(String command) throws IOException {
        List<String> words = new ArrayList<>(List.of(bubblewrap.toString(), "--die-with-parent", "--new-session"));
        add(words, "--unshare-ipc --unshare-pid --unshare-net --unshare-uts --unshare-cgroup-try --cap-drop ALL");
        add(words, asRoot ? "--cap-add CAP_SETUID --cap-add CAP_SETGID" : "--unshare-user --disable-userns");
        add(words, "--proc /proc --dev /dev");
        // Locks between processes, such as those of Python's multiprocessing, are files in /dev/shm.
        for (String scratch : List.of(SCRATCH, "/dev/shm")) {
            add(words, "--perms 1777 --size " + SCRATCH_BYTES + " --tmpfs " + scratch);
        }
        Path here = Path.of("").toAbsolutePath();
        words.addAll(List.of("--dir", here.toString()));
        List<Path> own = given.orElseGet(() -> entryOf(command).stream().toList());
        for (Path shown : Stream.concat(system.stream(), own.stream()).toList()) {
            // Without this, the folders above it would be for root alone.
            words.addAll(List.of("--dir", String.valueOf(shown.getParent())));
            words.addAll(List.of("--ro-bind", shown.toRealPath().toString(), shown.toString()));
        }
        words.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", here.toString(), "--"));
        if (asRoot) {
            // Linux does not limit root's processes. It counts anyone else's for each user namespace.
            add(words, "setpriv --reuid 65534 --regid 65534 --clear-groups --inh-caps -all --");
            add(words, "bwrap --unshare-user --disable-userns --dev-bind / / --");
        }
        add(words, "prlimit --core=0 --nproc=" + PROCESSES + " --nofile=" + OPEN_FILES + " --fsize=" + SCRATCH_BYTES);
        words.addAll(List.of("--data=" + ((long) megabytes << 20), "--", "sh", "-c", command));
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().clear();
        builder.environment().putAll(Map.of("PATH", PATH, "HOME", SCRATCH, "LANG", "C.UTF-8"));
        // These would size themselves for the whole machine.
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:ActiveProcessorCount=1 -Xmx" + megabytes / 2 + "m");
        builder.environment().put("OMP_NUM_THREADS", "1");
        return builder;
    }

    /** The kernel limits each process. This is the fault of a bot whose processes are over the limit together. */
    public Optional<String> overstepped(Process bot) {
        long kilobytes = bot.descendants().mapToLong(Sandbox::residentKilobytes).sum();
        return kilobytes >> 10 > megabytes
                ? Optional.of("It used over " + megabytes + " MB of memory.")
                : Optional.empty();
    }

    private void tryOut() throws IOException {
        // A subshell, because a kernel that counts all of a user's processes together allows no new one.
        Process trial = confine("(true) && true").redirectErrorStream(true).start();
        String said = new String(trial.getInputStream().readAllBytes(), UTF_8).strip();
        if (trial.onExit().join().exitValue() != 0) {
            throw unavailable("It said: "
                    + said.lines().findFirst().orElse("nothing").replaceFirst("\\.?$", ". ") + remedy(said));
        }
    }

    private static String remedy(String said) {
        if (BY_APPARMOR.matcher(said).find()) {
            return "That is how AppArmor keeps bubblewrap from user namespaces, as on Ubuntu 24.04."
                    + " docs/bots.md has a profile that allows them.";
        }
        if (said.contains("Unknown option")) {
            return INSTALL;
        }
        return "It needs a system that allows user namespaces, which most containers do not.";
    }

    private void requireApart(List<String> commands) throws IOException {
        Set<Path> entries = new LinkedHashSet<>();
        for (Path entry :
                commands.stream().flatMap(command -> entryOf(command).stream()).toList()) {
            entries.add(entry.toRealPath());
        }
        Path home = Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
        for (Path entry : entries) {
            Optional<Path> seen = Stream.concat(
                            Stream.of(Files.exists(home) ? home.toRealPath() : home),
                            entries.stream().filter(other -> !other.equals(entry)))
                    .filter(other -> other.startsWith(entry))
                    .findFirst();
            if (seen.isPresent()) {
                throw new BadInput("A bot that is given the folder " + entry + " would see " + seen.get()
                        + ". For the sandbox, put each bot in a folder of its own.");
            }
        }
    }

    private Optional<Path> entryOf(String command) {
        return NamedFiles.in(command).stream()
                .filter(path -> !path.equals(Path.of(SCRATCH)) && path.getParent() != null)
                .filter(path -> Stream.of("/dev", "/proc", "/sys").noneMatch(path::startsWith))
                .filter(path -> system.stream().noneMatch(path::startsWith))
                .findFirst();
    }

    /** Not all of /usr or /etc, where people also keep their own work and their secrets. */
    private static List<Path> systemPaths() throws IOException {
        List<Path> paths = new ArrayList<>();
        for (String folder : List.of("/", "/usr", "/usr/local", "/etc")) {
            String names = folder.equals("/etc")
                    ? "{alternatives,ld.so.*,java*,crypto-policies,localtime}"
                    : "{bin,sbin,lib,lib32,lib64,libexec,share}";
            if (Files.isDirectory(Path.of(folder))) {
                try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of(folder), names)) {
                    found.forEach(paths::add);
                }
            }
        }
        if (paths.stream().noneMatch(JAVA::startsWith)) {
            paths.add(JAVA);
        }
        return paths.stream().filter(Files::exists).toList();
    }

    private static long residentKilobytes(ProcessHandle process) {
        try {
            // A process chooses its own name, which need not be UTF-8.
            return RESIDENT.matcher(new String(Files.readAllBytes(Path.of("/proc/" + process.pid(), "status")), UTF_8))
                    .results()
                    .mapToLong(size -> Long.parseLong(size.group(1)))
                    .sum();
        } catch (IOException gone) {
            return 0;
        }
    }

    private static void add(List<String> words, String more) {
        words.addAll(List.of(more.split(" ")));
    }

    private static BadInput unavailable(String why) {
        return new BadInput("The sandbox does not start, so no bot was run. " + why
                + " To run a roster without it, give --no-sandbox: trust every entrant, or put each in a container,"
                + " as docs/bots.md shows.");
    }
}
