package org.namecheck.internal.faults.optimised;

/** The mistakes that {@link PackedSymbols} can make. */
enum SymbolFault {
    SERIALS_HAVE_16_BITS("life.from-the-start", "The serial in an ID has 16 bits."),
    LONG_CHAIN_DROPPED(
            "width.any-size", "A chain of over 100 names is dropped and still counted (jackson-core issue 547)."),
    DOUBLING_LOSES_OLDEST(
            "life.from-the-start", "A table that lasts for the process loses its oldest name whenever it doubles."),
    UNDERSCORE_PACKS_TO_NOTHING(
            "width.any-size", "Short names are packed into the ID, and a leading _ packs to nothing."),
    LENGTH_MEETS_ESCAPE(
            "width.any-size", "A length of 255 is kept in one byte, where 255 says that a long length follows."),
    PACKING_DROPS_HIGH_BIT(
            "width.any-size", "Packing looks at seven bits of each byte, so some short UTF-8 names become ASCII."),
    DOUBLING_LOSES_OVERFLOW(
            "life.from-the-start", "Names that were moved out of a long chain are forgotten when the table doubles."),
    OFFSETS_HAVE_16_BITS("name.never-changes", "A name's offset in the arena has 16 bits."),
    CACHED_STRING_LENT(
            "cache.when-hot", "A hit in the cache of the last symbol's string hands out the cache's own buffer."),
    PACKS_ONE_TOO_MANY("width.any-size", "Six characters are packed into a field of 32 bits, which holds five."),
    ARENA_DOUBLES_ONCE("width.any-size", "A full arena is doubled once, which is too little for a very long name."),
    CHAIN_MATCHES_PREFIX(
            "width.any-size", "A chain is searched with strncmp, so a name finds a longer one that starts with it."),
    STRING_CACHE_IGNORES_SETTER_BIT(
            "cache.when-hot", "The cache of the last symbol's string takes a setter for its base."),
    TRAILING_NUL_IS_PADDING(
            "symbol.never-truncated", "Packing takes the NULs at the end of a short string for padding."),
    ASCII_SCAN_SKIPS_TAIL(
            "width.any-size",
            "A name is scanned for high bits by whole words, and the bytes after the last are taken for ASCII."),
    SETTER_BUFFER_IS_FIXED(
            "width.any-size", "A setter is spelled in a buffer of 128 bytes, which cuts a longer base short."),
    LONG_NAMES_KNOWN_BY_ENDS(
            "width.any-size", "A long name is hashed and compared by its length and 32 bytes from each end."),
    LONG_LENGTH_IS_SIGNED(
            "width.any-size", "A long length is read as a signed 16-bit number, which spoils a name of 32,768 bytes."),
    CHAIN_PICKED_BEFORE_DOUBLING(
            "width.any-size", "The name that makes the table double is linked into the chain that was picked before."),
    MOVE_TO_FRONT_DROPS_NAMES(
            "width.any-size",
            "A name found third or later in its chain moves to the front, and cuts off those between."),
    TREE_KEEPS_CALLERS_BUFFER(
            "width.any-size", "The name that overflows a chain goes into the tree under the caller's buffer."),
    ROOM_IGNORES_LENGTH(
            "width.any-size", "The test for room in the arena counts the name, and not the length before it."),
    SETTER_OVERRUNS_PAGE(
            "life.from-the-start",
            "attrset writes the = behind the newest name, also where that ends a page of the arena."),
    LENGTH_FORM_BY_CHARACTERS(
            "width.any-size",
            "The one-byte length is chosen by the count of characters, and holds the count of bytes."),
    SETTER_BIT_SET_TWICE(
            "width.any-size", "Every final = becomes the setter bit, so a name that ends in == is taken for a setter."),
    STRINGS_HASH_UNSIGNED(
            "width.any-size", "str_intern hashes bytes as unsigned and intern as signed, so a name can get two IDs."),
    RECENT_NAMES_TRUST_HASH(
            "width.any-size", "A cache of recent names compares the hash and the length, and not the bytes."),
    NAME_STRADDLES_PAGE(
            "width.any-size", "The arena has pages of 4,096 bytes, and a name that lies across two is read from one."),
    CHARACTER_TABLE_HAS_8_BITS(
            "width.any-size",
            "Names of one character have a table of their own, indexed by the low byte of any character."),
    COMPACT_NAME_NOT_INFLATED(
            "width.any-size",
            "A name that fits Latin-1 is kept so, and its string is handed out as if that were UTF-8."),
    NUMERAL_LOSES_ZEROS(
            "width.any-size", "A name of up to nine digits is kept as its number, even if it starts with a zero."),
    LAST_NAME_KEEPS_CALLERS_BUFFER(
            "width.any-size",
            "The cache of the last name interned points at the caller's buffer, which may hold the next."),
    NAME_CACHE_KEY_HAS_16_BITS("width.any-size", "The cache of decoded names knows an ID by its low 16 bits."),
    RELINKING_HAS_16_BITS(
            "life.from-the-start", "Doubling picks chains by 16 bits of the hash, which is too few past 65,536 names."),
    SHARED_PREFIX_HAS_8_BITS(
            "width.any-size", "A name omits the start that it shares with the one before, and counts it in one byte."),
    KEYWORD_HASH_UNCHECKED(
            "width.any-size",
            "A perfect hash finds keywords by their length and their two ends, and nothing is compared."),
    ZERO_TAG_IS_EMPTY(
            "intern.many-names",
            "A search goes by a byte of the hash in which 0 means no name, so some are never found again."),
    PADDING_KEEPS_OLD_BYTES(
            "model.core", "The last bytes of a name are hashed in a scratch word that is never cleared."),
    INLINE_NAME_LOSES_LAST_BYTE(
            "width.any-size", "Names of up to 24 bytes lie in a field of 24, whose last byte is the terminator."),
    DECODED_IN_CHUNKS(
            "width.any-size",
            "A name is decoded 128 bytes at a time, which spoils a character that lies across two chunks."),
    SETTER_CACHE_IGNORES_FORM(
            "width.any-size", "attrset caches setters by the number in the ID, be it a serial or a packed name."),
    DIRECTORY_PAGE_OFF_BY_ONE(
            "width.any-size",
            "Serials are listed in pages of 512, and the first of a page is sought in the one before."),
    LAST_NAME_TAG_HAS_16_BITS(
            "life.from-the-start", "The name that was decoded last is known by 16 bits of its serial.");

    final String rule;
    final String description;

    SymbolFault(String rule, String description) {
        this.rule = rule;
        this.description = description;
    }
}
