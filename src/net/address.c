/* Parses addresses, and opens the sockets that connect to them or listen at them. */
#include "net/address.h"

#include "base/hash.h"
#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { HOST_SIZE = 256, PORT_SIZE = 8, LAST_PORT = 65535, CONNECT_MS = 4000, BACKLOG = 128 };

typedef struct {
    bool is_path;
    struct sockaddr_un path;
    char host[HOST_SIZE], port[PORT_SIZE];
} Address;

bool address_is_path(const char *where)
{
    return strchr(where, '/') != NULL;
}

static bool parse(const char *where, Address *address, Problem *problem)
{
    *address = (Address){
        .is_path = address_is_path(where), .path.sun_family = AF_UNIX, .port = DEFAULT_PORT};
    size_t limit = address->is_path ? sizeof address->path.sun_path : sizeof address->host;
    if (strlen(where) >= limit)
        return problem_set(problem, "an address may have at most %zu characters", limit - 1);
    if (address->is_path) {
        copy_string(address->path.sun_path, limit, where);
        return true;
    }
    const char *colon = strrchr(where, ':'), *bracket = *where == '[' ? strchr(where, ']') : NULL;
    const char *port = where[strspn(where, "0123456789")] == '\0' && *where ? where
                       : bracket ? (bracket[1] ? bracket + 1 + (bracket[1] == ':') : NULL)
                       : colon && colon == strchr(where, ':') ? colon + 1
                                                              : NULL;
    if (bracket)
        copy_string(address->host, (size_t)(bracket - where), where + 1);
    else if (port != where)
        copy_string(address->host, port ? (size_t)(port - where) : limit, where);
    uint64_t number;
    if (port && !parse_in_range(port, 0, LAST_PORT, "the port", &number, problem))
        return false;
    if (port)
        copy_string(address->port, sizeof address->port, port + (number ? strspn(port, "0") : 0));
    return true;
}

bool address_is_valid(const char *where, Problem *problem)
{
    Address address;
    return parse(where, &address, problem);
}

static int configure_socket(int fd)
{
    if (fd >= 0) {
        fcntl(fd, F_SETFL, O_NONBLOCK);
        setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1},
                   sizeof(int)); /* A Unix socket refuses this, which does no harm. */
    }
    return fd;
}

static int close_with_error(int fd, int reason)
{
    close(fd);
    errno = reason;
    return -1;
}

static int connect_to(const struct sockaddr *address, socklen_t size)
{
    int fd = configure_socket(socket(address->sa_family, SOCK_STREAM, 0));
    if (fd < 0 || connect(fd, address, size) == 0)
        return fd;
    int reason = errno;
    if (reason == EINPROGRESS) {
        reason = ETIMEDOUT;
        if (poll(&(struct pollfd){fd, POLLOUT, 0}, 1, CONNECT_MS) > 0)
            getsockopt(fd, SOL_SOCKET, SO_ERROR, &reason, &(socklen_t){sizeof reason});
    }
    return reason ? close_with_error(fd, reason) : fd;
}

static struct addrinfo *look_up(const Address *address, Problem *problem)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM}, *found = NULL;
    int error = getaddrinfo(*address->host ? address->host : NULL, address->port, &hints, &found);
    if (error)
        problem_set(problem, "cannot find the host '%.100s': %s", address->host,
                    gai_strerror(error));
    return error ? NULL : found;
}

/* Parses the address and, unless it is a path, looks it up. The caller frees what is found. */
static bool resolve(const char *where, Address *address, struct addrinfo **found, Problem *problem)
{
    if (!parse(where, address, problem))
        return false;
    if (address->is_path)
        return true;
    *found = look_up(address, problem);
    return *found != NULL;
}

int socket_connect(const char *where, Problem *problem)
{
    Address address;
    struct addrinfo *found = NULL;
    if (!resolve(where, &address, &found, problem))
        return -1;
    int fd = address.is_path
                 ? connect_to((const struct sockaddr *)&address.path, sizeof address.path)
                 : -1;
    for (const struct addrinfo *one = found; one && fd < 0; one = one->ai_next)
        fd = connect_to(one->ai_addr, one->ai_addrlen);
    if (fd < 0)
        problem_set(problem, "cannot reach a server at %s: %s", where, strerror(errno));
    if (found)
        freeaddrinfo(found);
    return fd;
}

static int listen_at(const struct sockaddr *address, socklen_t size)
{
    int fd = configure_socket(socket(address->sa_family, SOCK_STREAM, 0));
    if (fd < 0)
        return -1;
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    return bind(fd, address, size) == 0 && listen(fd, BACKLOG) == 0 ? fd
                                                                    : close_with_error(fd, errno);
}

/* A socket that a dead server left is removed; anything else at that path is not. */
static void listen_at_path(Listeners *listeners, const struct sockaddr_un *path)
{
    struct stat status;
    int other_server = connect_to((const struct sockaddr *)path, sizeof *path);
    if (other_server >= 0)
        close(other_server);
    else if (errno == ECONNREFUSED && lstat(path->sun_path, &status) == 0 &&
             S_ISSOCK(status.st_mode))
        unlink(path->sun_path);
    listeners->fds[0] = listen_at((const struct sockaddr *)path, sizeof *path);
    listeners->count = listeners->fds[0] >= 0;
    text_add_string(&listeners->where, path->sun_path);
}

static void note_address(Listeners *listeners, int fd)
{
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[HOST_SIZE] = "", port[PORT_SIZE] = "";
    getsockname(fd, (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    text_printf(&listeners->where, bound.ss_family == AF_INET6 ? "%s[%s]:%s" : "%s%s:%s",
                listeners->count ? " and " : "", host, port);
    listeners->fds[listeners->count++] = fd;
}

static bool is_listed_before(const struct addrinfo *first, const struct addrinfo *one)
{
    for (; first != one; first = first->ai_next)
        if (first->ai_addrlen == one->ai_addrlen &&
            memcmp(first->ai_addr, one->ai_addr, one->ai_addrlen) == 0)
            return true;
    return false;
}

bool listeners_open(Listeners *listeners, const char *where, Problem *problem)
{
    Address address;
    struct addrinfo *found = NULL;
    *listeners = (Listeners){0};
    if (!resolve(where, &address, &found, problem))
        return false;
    if (address.is_path)
        listen_at_path(listeners, &address.path);
    int reason = address.is_path ? errno : 0;
    for (const struct addrinfo *one = found; one && listeners->count < MAX_LISTENERS;
         one = one->ai_next) {
        if (is_listed_before(found, one))
            continue;
        int fd = listen_at(one->ai_addr, one->ai_addrlen);
        if (fd >= 0)
            note_address(listeners, fd);
        else if (reason != EADDRINUSE) /* "In use" is the most helpful reason to report. */
            reason = errno;
    }
    if (found)
        freeaddrinfo(found);
    /* If another program has some of the addresses, chance would decide which one players reach. */
    if (listeners->count > 0 && (address.is_path || reason != EADDRINUSE))
        return true;
    while (listeners->count > 0)
        close(listeners->fds[--listeners->count]);
    text_free(&listeners->where);
    return problem_set(problem, "cannot listen at %s: %s", *where ? where : "port " DEFAULT_PORT,
                       strerror(reason));
}

void listeners_close(Listeners *listeners)
{
    for (int i = 0; i < listeners->count; i++)
        close(listeners->fds[i]);
    if (address_is_path(text_string(&listeners->where)))
        unlink(listeners->where.data);
    text_free(&listeners->where);
}

int socket_accept(int listener)
{
    return configure_socket(accept(listener, NULL, NULL));
}

bool socket_send(int fd, Text *text)
{
    if (text->length == 0)
        return true;
    ssize_t sent = send(fd, text->data, text->length, MSG_NOSIGNAL);
    if (sent > 0)
        text_drop_front(text, (size_t)sent);
    return sent >= 0 || errno == EAGAIN || errno == EINTR;
}

uint64_t socket_origin(int fd)
{
    enum { NETWORK_BYTES = 8 };
    union {
        struct sockaddr any;
        struct sockaddr_in four;
        struct sockaddr_in6 six;
    } address = {0};
    socklen_t length = sizeof address;
    uint64_t origin = HASH_START;
    getpeername(fd, &address.any, &length);
    if (address.any.sa_family == AF_INET)
        hash_number(&origin, address.four.sin_addr.s_addr);
    for (int i = 0; address.any.sa_family == AF_INET6 && i < NETWORK_BYTES; i++)
        hash_byte(&origin, address.six.sin6_addr.s6_addr[i]);
    return origin;
}

bool add_own_address(Text *out)
{
    struct ifaddrs *all = NULL;
    char host[NI_MAXHOST] = "";
    getifaddrs(&all);
    for (const struct ifaddrs *one = all; one && !*host; one = one->ifa_next)
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP)
            getnameinfo(one->ifa_addr, sizeof(struct sockaddr_in), host, sizeof host, NULL, 0,
                        NI_NUMERICHOST);
    if (all)
        freeifaddrs(all);
    text_add_string(out, host);
    return *host;
}
