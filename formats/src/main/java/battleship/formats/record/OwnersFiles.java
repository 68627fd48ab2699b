package battleship.formats.record;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Makes files and folders that only their owner can open. On Windows they inherit the rights of the user's folder. */
public final class OwnersFiles {
    private static final Set<PosixFilePermission> OWNERS = PosixFilePermissions.fromString("rwx------");

    private OwnersFiles() {}

    public static Path createFolder(Path folder) throws IOException {
        // Java 17 would refuse a link to a folder.
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder, rights(folder, "rwx------"));
    }

    public static FileChannel open(Path file, OpenOption... options) throws IOException {
        return FileChannel.open(file, Set.of(options), rights(file, "rw-------"));
    }

    /** Takes every right away from the others. */
    public static void restrict(Path path) throws IOException {
        if (isOpenToOthers(path)) {
            Set<PosixFilePermission> rights = Files.getPosixFilePermissions(path);
            rights.retainAll(OWNERS);
            Files.setPosixFilePermissions(path, rights);
        }
    }

    public static boolean isOpenToOthers(Path path) throws IOException {
        return hasRights(path) && Files.exists(path) && !OWNERS.containsAll(Files.getPosixFilePermissions(path));
    }

    private static boolean hasRights(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static FileAttribute<?>[] rights(Path path, String mode) {
        return hasRights(path)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
