#include "system/stream.h"

#include "support/limits.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

/* Not in an arena, which would keep every outgrown copy. */
typedef struct {
    char *bytes;
    size_t size, capacity;
} Buffer;

/* Reads what is there; at the end of the file, takes it off the list that is polled. */
static int read_some(struct pollfd *file, Buffer *buffer) {
    if (buffer->size == buffer->capacity) {
        size_t capacity = min_u32(2 * (uint32_t)buffer->size + (64 << 10), MAX_FILE_BYTES + 1);
        char *bytes = realloc(buffer->bytes, capacity);
        if (!bytes)
            return ENOMEM;
        *buffer = (Buffer){bytes, buffer->size, capacity};
    }
    ssize_t count = read(file->fd, buffer->bytes + buffer->size, buffer->capacity - buffer->size);
    if (count < 0)
        return errno == EINTR || errno == EAGAIN ? 0 : errno;
    if (count == 0)
        file->fd = -1;
    buffer->size += (size_t)count;
    return buffer->size > MAX_FILE_BYTES ? EFBIG : 0;
}

int streams_read(Arena *arena, size_t count, const int *files, Str *texts) {
    struct pollfd polled[MAX_STREAMS] = {0};
    Buffer buffers[MAX_STREAMS] = {0};
    for (size_t i = 0; i < count; i++)
        polled[i] = (struct pollfd){.fd = files[i], .events = POLLIN};

    int error = 0;
    for (size_t open_count = count; open_count > 0 && !error;) {
        if (poll(polled, count, -1) < 0) {
            error = errno == EINTR ? 0 : errno;
            continue;
        }
        for (size_t i = 0; i < count && !error; i++)
            if (polled[i].revents) {
                error = read_some(&polled[i], &buffers[i]);
                open_count -= polled[i].fd < 0;
            }
    }

    for (size_t i = 0; i < count; i++) {
        if (!error) {
            texts[i] = (Str){arena_copy(arena, buffers[i].bytes, buffers[i].size), buffers[i].size};
            error = texts[i].text ? 0 : ENOMEM;
        }
        free(buffers[i].bytes);
    }
    return error;
}
