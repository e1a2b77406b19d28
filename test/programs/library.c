/* A shared library: a jump table, data behind the GOT, and a thread-local variable. */
long scale = 3;
_Thread_local long calls;

long step(int kind, long value) {
    calls++;
    switch (kind) {
    case 0:
        return value * scale + calls;
    case 1:
        return value / scale - calls;
    case 2:
        return value + scale++;
    case 3:
        return value * value % 1000;
    case 4:
        return value ^ calls;
    case 5:
        return value << scale;
    default:
        return value;
    }
}
