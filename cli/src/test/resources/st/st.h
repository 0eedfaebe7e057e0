/* The interface of Ruby 1.7.3's table: keys are char *, hashes are int, and nothing has a prototype. */
typedef struct st_table st_table;

struct st_hash_type {
    int (*compare)();
    int (*hash)();
};

struct st_table {
    struct st_hash_type *type;
    int num_bins, num_entries;
    struct node *first;
};

enum st_retval { ST_CONTINUE, ST_STOP, ST_DELETE };

st_table *st_init_table(), *st_init_table_with_size(), *st_init_numtable(), *st_init_numtable_with_size();
st_table *st_init_strtable(), *st_init_strtable_with_size(), *st_copy();
int st_insert(), st_lookup(), st_delete(), st_delete_safe();
void st_add_direct(), st_foreach(), st_cleanup_safe(), st_free_table();
