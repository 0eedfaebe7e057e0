package org.namecheck.internal.spec;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The user's file or argument is wrong. The message is complete, and the command ends with exit code 2. */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String file, int line, String cause) {
        this(file + ":" + line + ": " + cause);
    }

    /** Returns the error for a file that could not be read or written. */
    public static BadInput of(Path file, String action, IOException e) {
        String cause = e.getMessage();
        if (e instanceof NoSuchFileException) {
            cause = "no such file or directory";
        } else if (e instanceof AccessDeniedException) {
            cause = "permission denied";
        } else if (e instanceof FileAlreadyExistsException) {
            cause = "a file is in the way: " + cause;
        } else if (e instanceof FileSystemException system && system.getReason() != null) {
            cause = system.getReason();
        }
        return new BadInput(file + ": cannot " + action + ": " + cause);
    }
}
