package org.namecheck.internal.reports;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.namecheck.internal.spec.BadInput;
import org.namecheck.internal.spec.TextFile;

/** The output folder. It keeps a list of the files that were written to it, so that only those are ever removed. */
final class Folder {
    static final String LIST = ".namecheck-files";

    /** The list may come with a downloaded report, so it is believed only about files that a report can have. */
    private static final Pattern OURS = Pattern.compile(String.join(
                    "|",
                    "(allure/)?index\\.html|junit\\.xml|summary\\.md|badge\\.svg|trend\\.json",
                    "allure-results/(history/)?NAME",
                    "counterexamples/NAME/NAME\\.txt")
            .replace("NAME", SafeName.SHAPE));

    private final Path root;

    Folder(Path root) {
        this.root = root;
    }

    /** Writes those files, given by relative path, and removes the others that an earlier call wrote. */
    void replaceWith(Map<String, String> files) {
        Set<String> earlier = listed();
        // Listed before they are written, so that no interruption leaves a file that we would take for the user's.
        Set<String> both = new HashSet<>(earlier);
        both.addAll(files.keySet());
        list(both);
        files.forEach((name, text) -> TextFile.replace(root.resolve(name), text));
        earlier.stream().filter(name -> !files.containsKey(name)).forEach(this::remove);
        list(files.keySet());
    }

    /** Returns the first of those files that exists and that no earlier call wrote. */
    Optional<Path> firstForeign(Stream<String> names) {
        Set<String> ours = listed();
        return names.filter(name -> !ours.contains(name))
                .map(root::resolve)
                .filter(Files::exists)
                .findFirst();
    }

    private Set<String> listed() {
        Path list = root.resolve(LIST);
        return Files.exists(list)
                ? TextFile.read(list).lines().filter(OURS.asMatchPredicate()).collect(Collectors.toSet())
                : Set.of();
    }

    private void list(Set<String> names) {
        if (names.isEmpty()) {
            remove(LIST);
        } else {
            TextFile.replace(root.resolve(LIST), names.stream().sorted().collect(joining("\n", "", "\n")));
        }
    }

    /** Removes a file, and the folders that this leaves empty. */
    private void remove(String name) {
        Path file = root.resolve(name);
        try {
            if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    && file.toRealPath().startsWith(root.toRealPath())) {
                Files.delete(file);
                for (Path up = Path.of(name).getParent();
                        up != null && isEmptyFolder(root.resolve(up));
                        up = up.getParent()) {
                    Files.delete(root.resolve(up));
                }
            }
        } catch (IOException e) {
            throw BadInput.of(file, "remove", e);
        }
    }

    private static boolean isEmptyFolder(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return !Files.isSymbolicLink(folder) && entries.findAny().isEmpty();
        }
    }
}
