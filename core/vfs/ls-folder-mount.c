#include "base/ls-visits.h"
#include "vfs/ls-disk.h"
#include "vfs/ls-mount-private.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* How many spellings of one folder are searched. With links, they could double at each step. */
#define MAX_SPELLINGS 16

typedef struct Node Node;
struct Node {
    LsFile file;
    const char *name;
    gboolean is_folder, is_link;
    GArray *children; /* of Node, by compare_nodes(); NULL until it is listed */
};

typedef struct {
    LsMount mount;
    Node top;
    GPtrArray *fence; /* NULL when links may lead anywhere */
    GStringChunk *paths;
    GPtrArray *listings;
} FolderMount;

/* The nodes that one path names. */
typedef struct {
    Node *nodes[MAX_SPELLINGS];
    guint count;
} Matches;

static gboolean is_inside_fence(const FolderMount *self, const char *path)
{
    g_autofree char *real = self->fence ? realpath(path, NULL) : NULL;
    g_autofree char *inside = real ? ls_disk_get_relative(self->mount.location, real) : NULL;

    for (guint i = 0; real && i < self->fence->len; i++) {
        if (ls_path_get_below(self->fence->pdata[i], real))
            return TRUE;
    }
    return inside || !self->fence;
}

/* For an entry whose type the listing does not give. FALSE if it is to be left out. */
static gboolean examine(const FolderMount *self, Node *node)
{
    g_autofree char *path = ls_file_get_disk_path(&node->file);
    struct stat info;

    if (lstat(path, &info) != 0)
        return FALSE;
    node->is_link = S_ISLNK(info.st_mode);
    if (node->is_link && (stat(path, &info) != 0 || !is_inside_fence(self, path)))
        return FALSE;
    node->is_folder = S_ISDIR(info.st_mode);
    return TRUE;
}

static void add_child(FolderMount *self, Node *folder, const struct dirent *entry, GString *path)
{
    gsize folder_length = path->len;
    Node child = { .file.mount = &self->mount, .is_folder = entry->d_type == DT_DIR };

    g_string_append(path, entry->d_name);
    child.file.path = g_string_chunk_insert_len(self->paths, path->str, (gssize)path->len);
    child.name = child.file.path + folder_length;
    g_string_truncate(path, folder_length);
    if ((entry->d_type != DT_LNK && entry->d_type != DT_UNKNOWN) || examine(self, &child))
        g_array_append_val(folder->children, child);
}

static int compare_nodes(gconstpointer a, gconstpointer b)
{
    const char *name = ((const Node *)a)->name;
    const char *other_name = ((const Node *)b)->name;
    int order = g_ascii_strcasecmp(name, other_name);

    return order ? order : strcmp(other_name, name); /* lower case first */
}

static void read_folder(FolderMount *self, Node *folder)
{
    g_autofree char *disk_path = ls_file_get_disk_path(&folder->file);
    g_autoptr(GString) path = g_string_new(folder->file.path);
    DIR *dir = opendir(disk_path);

    folder->children = g_array_new(FALSE, FALSE, sizeof(Node));
    g_ptr_array_add(self->listings, folder->children);
    if (!dir)
        return;
    if (path->len > 0)
        g_string_append_c(path, '/');
    for (const struct dirent *entry; (entry = readdir(dir));) {
        if (!g_str_equal(entry->d_name, ".") && !g_str_equal(entry->d_name, ".."))
            add_child(self, folder, entry, path);
    }
    closedir(dir);
    g_array_sort(folder->children, compare_nodes);
}

static GArray *get_children(Node *folder)
{
    LsMount *mount = folder->file.mount;

    g_mutex_lock(&mount->lock);
    if (!folder->children)
        read_folder((FolderMount *)mount, folder);
    g_mutex_unlock(&mount->lock);
    return folder->children;
}

/* Orders @node against a name of @length bytes, in any case. */
static int compare_name(const Node *node, const char *name, gsize length)
{
    int order = g_ascii_strncasecmp(node->name, name, length);

    return order ? order : node->name[length] != '\0';
}

static guint find_first(const GArray *children, const char *name, gsize length)
{
    guint low = 0;

    for (guint high = children->len; low < high;) {
        guint middle = low + (high - low) / 2;

        if (compare_name(&g_array_index(children, Node, middle), name, length) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void match_children(Node *folder, const char *name, gsize length, LsMatch match,
                           Matches *matches)
{
    GArray *children = get_children(folder);

    for (guint i = find_first(children, name, length); i < children->len; i++) {
        Node *child = &g_array_index(children, Node, i);

        if (matches->count == MAX_SPELLINGS || compare_name(child, name, length) != 0)
            break;
        if (match == LS_MATCH_ANY_CASE || strncmp(child->name, name, length) == 0)
            matches->nodes[matches->count++] = child;
    }
}

static Matches match_path(LsMount *mount, const char *path, LsMatch match)
{
    Matches matches = { { &((FolderMount *)mount)->top }, 1 };

    while (*path && matches.count > 0) {
        gsize length = strcspn(path, "/");
        Matches parents = matches;

        matches.count = 0;
        for (guint i = 0; i < parents.count; i++) {
            if (parents.nodes[i]->is_folder)
                match_children(parents.nodes[i], path, length, match, &matches);
        }
        path += length + (path[length] != '\0');
    }
    return matches;
}

static const LsFile *folder_find(LsMount *mount, const char *path, LsMatch match)
{
    Matches matches = match_path(mount, path, match);
    const LsFile *best = NULL;

    for (guint i = 0; i < matches.count; i++) {
        const Node *node = matches.nodes[i];

        if (!node->is_folder && (!best || g_str_equal(node->file.path, path)))
            best = &node->file;
    }
    return best;
}

/* With @pending, subfolders are queued there: real ones first, and links for last. */
static void collect(Node *folder, GPtrArray *files, GQueue *pending)
{
    GArray *children = get_children(folder);

    for (guint i = 0; i < children->len; i++) {
        Node *child = &g_array_index(children, Node, i);

        if (!child->is_folder)
            g_ptr_array_add(files, &child->file);
        else if (pending && child->is_link)
            g_queue_push_tail(pending, child);
        else if (pending)
            g_queue_push_head(pending, child);
    }
}

static void folder_list(LsMount *mount, const char *folder, LsMatch match, GPtrArray *files)
{
    Matches matches = match_path(mount, folder, match);

    for (guint i = 0; i < matches.count; i++) {
        if (matches.nodes[i]->is_folder)
            collect(matches.nodes[i], files, NULL);
    }
}

static gboolean is_first_visit(const Node *folder, LsVisits *visited)
{
    g_autofree char *path = ls_file_get_disk_path(&folder->file);
    struct stat info;

    return stat(path, &info) == 0 && ls_visits_add(visited, &info);
}

static void folder_walk(LsMount *mount, LsFolderFilter filter, gpointer data, GPtrArray *files)
{
    g_autoptr(LsVisits) visited = ls_visits_new();
    GQueue pending = G_QUEUE_INIT;

    for (Node *folder = &((FolderMount *)mount)->top; folder; folder = g_queue_pop_head(&pending)) {
        const char *path = folder->file.path;

        if ((!*path || !filter || filter(mount, path, data)) && is_first_visit(folder, visited))
            collect(folder, files, &pending);
    }
}

static guint64 folder_get_size(const LsFile *file)
{
    g_autofree char *path = ls_file_get_disk_path(file);
    struct stat info;

    return stat(path, &info) == 0 ? (guint64)info.st_size : 0;
}

static gboolean folder_open(const LsFile *file, LsSpan *contents, GError **error)
{
    g_autofree char *path = ls_file_get_disk_path(file);

    return ls_span_open(path, contents, error);
}

static void folder_clear(LsMount *mount)
{
    FolderMount *self = (FolderMount *)mount;

    g_clear_pointer(&self->fence, g_ptr_array_unref);
    g_string_chunk_free(self->paths);
    g_ptr_array_unref(self->listings);
}

LsMount *ls_mount_new_folder(const char *folder, GPtrArray *fence, const char *label,
                             LsOrigin origin)
{
    static const LsMountClass class = {
        .find = folder_find,
        .list = folder_list,
        .walk = folder_walk,
        .get_size = folder_get_size,
        .open = folder_open,
        .clear = folder_clear,
        .is_folder = TRUE,
    };
    FolderMount *self = ls_mount_alloc(&class, sizeof *self, folder, label, origin);

    self->top = (Node){ .file = { &self->mount, "" }, .name = "", .is_folder = TRUE };
    self->fence = fence ? g_ptr_array_ref(fence) : NULL;
    self->paths = g_string_chunk_new(4096);
    self->listings = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    return &self->mount;
}
