// This library is preloaded into a server, to record what a power cut would leave of the world's files.
//
// When the server syncs such a file, the library copies it whole to the same name with ".synced" added. So a write that
// no sync has followed is not in the copy.

#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static pthread_mutex_t copying = PTHREAD_MUTEX_INITIALIZER;

static void need(int has_worked) {
    if (!has_worked) {
        perror("disk.c");
        abort();
    }
}

// It reads through the server's own descriptor, since closing another one would drop SQLite's locks.
static void copy(int file, const char *name) {
    static char buffer[1 << 16];
    char draft[64], synced[64];
    snprintf(draft, sizeof draft, "%s.syncing", name);
    snprintf(synced, sizeof synced, "%s.synced", name);
    int out = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    need(out >= 0);
    ssize_t length;
    for (off_t offset = 0; (length = pread(file, buffer, sizeof buffer, offset)) > 0; offset += length) {
        need(write(out, buffer, length) == length);
    }
    need(length == 0 && close(out) == 0 && rename(draft, synced) == 0);
}

int fsync(int file) {
    static const char *const names[] = {"greathall.db", "greathall.db-wal"};
    char link[64], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    need(readlink(link, path, sizeof path - 1) > 0);
    for (int index = 0; index < 2; index++) {
        if (strcmp(basename(path), names[index]) == 0 && !IGNORES_SYNCS) {
            pthread_mutex_lock(&copying);
            copy(file, names[index]);
            pthread_mutex_unlock(&copying);
        }
    }
    return 0;
}

int fdatasync(int file) {
    return fsync(file);
}
