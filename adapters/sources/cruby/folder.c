/* The temporary folder that write_file fills. A killed adapter cannot remove it, so a janitor process owns it. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "embedding.h"

static char path[PATH_MAX];

void folder_empty(void) {
    DIR *folder = opendir(path);
    if (!folder) return;
    for (struct dirent *entry; (entry = readdir(folder));) unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
}

static void folder_remove(void) {
    folder_empty();
    rmdir(path);
}

/* Makes the folder, sends its name, and removes it when the adapter's end of the socket closes, however that happens. */
static void janitor(int adapter) {
    /* Whoever reads the adapter's output must not have to wait for this process too. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) close(stream);
    const char *parent = getenv("TMPDIR");
    snprintf(path, sizeof path, "%s/namecheck-cruby-XXXXXX", parent && *parent == '/' ? parent : "/tmp");
    if (mkdtemp(path)) {
        send(adapter, path, sizeof path, MSG_NOSIGNAL);
        char nothing;
        while (read(adapter, &nothing, 1) < 0 && errno == EINTR) continue;
        folder_remove();
    }
    _exit(0);
}

const char *folder_path(void) {
    int ends[2];
    if (*path) return path;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends)) return NULL;
    pid_t between = fork();
    if (between == 0) {
        /* As a grandchild in a session of its own, it survives the killing of the adapter's process tree, and Ctrl-C. */
        close(ends[0]);
        setsid();
        if (fork() == 0) janitor(ends[1]);
        _exit(0);
    }
    close(ends[1]);
    while (between > 0 && waitpid(between, NULL, 0) < 0 && errno == EINTR) continue;
    ssize_t received;
    while ((received = recv(ends[0], path, sizeof path, MSG_WAITALL)) < 0 && errno == EINTR) continue;
    if (received != (ssize_t)sizeof path) {
        close(ends[0]);
        *path = '\0';
        return NULL;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    atexit(folder_remove); /* So that it has gone by the time that anyone sees the adapter exit. */
    return path;
}
