# A Namecheck adapter (protocol 1) in Perl 5, using core modules only. Run it with --exec 'perl adapter.pl'.
# It offers table (on a Perl hash), symbols, and modules (all but parallel), under the core rules.
use strict;
use warnings;
use JSON::PP;
use List::Util qw(first any);

my $json = JSON::PP->new->utf8->canonical;
my (%tables, %symbols, %modules, %sites);    # handles, forgotten at begin and end

sub bool   { $_[0] ? JSON::PP::true : JSON::PP::false }
sub refuse { die { error => $_[0] } }
sub table  { $tables{ $_[0] }  // die "no table $_[0]\n" }
sub symbol { $symbols{ $_[0] } // die "no symbol $_[0]\n" }
sub module { $modules{ $_[0] } // die "no module $_[0]\n" }

# table: a Perl hash from the canonical form of a key to [stored key, value].
sub new_table { $tables{ $_[0] } = { entries => {}, modulus => $_[1] }; undef }
sub slot      { my ($t, $key) = @_; $t->{modulus} ? $key % $t->{modulus} : $key }
sub entry     { my ($t, $key) = @_; $t->{entries}{ slot($t, $key) } }
sub remove    { my ($t, $key) = @_; delete $t->{entries}{ slot($t, $key) } }

sub insert {
    my ($t, $key, $value) = @_;
    if (my $e = entry($t, $key)) { $e->[1] = $value; return 1 }
    $t->{entries}{ slot($t, $key) } = [ $key, $value ];
    return 0;
}

sub walk {
    my ($t, $plan) = @_;
    my @seen;
    for my $slot (keys %{ $t->{entries} }) {
        my $e = $t->{entries}{$slot} or next;
        push @seen, [@$e];
        my $step = first { $_->[0] eq $e->[0] } @$plan or next;
        last if $step->[1] eq 'stop';
        remove($t, $step->[1] eq 'delete' ? $e->[0] : $step->[2]);
    }
    return \@seen;
}

sub copy {
    my $t = shift;
    return { %$t, entries => { map { $_ => [ @{ $t->{entries}{$_} } ] } keys %{ $t->{entries} } } };
}

my %table_ops = (
    init_numtable => sub { new_table($_[0]) },
    init_strtable => sub { new_table($_[0]) },
    init_table    => sub { new_table($_[0], $_[2]) },
    insert        => sub { bool(insert(table($_[0]), $_[1], $_[2])) },
    add_direct    => sub { insert(table($_[0]), $_[1], $_[2]); undef },
    lookup        => sub { my $e = entry(table($_[0]), $_[1]); $e && $e->[1] },
    is_member     => sub { bool(entry(table($_[0]), $_[1])) },
    delete        => sub { remove(table($_[0]), $_[1]) },
    delete_safe   => sub { remove(table($_[0]), $_[1]) },
    cleanup_safe  => sub { table($_[0]); undef },
    foreach       => sub { walk(table($_[0]), $_[1]) },
    copy          => sub { $tables{ $_[1] } = copy(table($_[0])); undef },
    free          => sub { delete $tables{ $_[0] }; undef },
    num_entries   => sub { scalar keys %{ table($_[0])->{entries} } },
);

# symbols: an ID is an index into @names. Names outlast a case.
my (%ids, @names);
sub intern { my $name = shift; $ids{$name} //= push(@names, $name) - 1 }

sub scope {
    local $_ = shift;
    return /^\w+=$/ ? 'attrset' : /^\w+[?!]$/ ? 'junk' : /^\@\@/ ? 'class' : /^\@/ ? 'instance'
        : /^\$/ ? 'global' : /^[A-Z]/ ? 'const' : /^\w/ ? 'local' : 'operator';
}

my %symbol_ops = (
    intern     => sub { $symbols{ $_[0] } = intern($_[1]) },
    str_intern => sub { $symbols{ $_[0] } = intern($_[1]) },
    attrset    => sub { $symbols{ $_[0] } = intern($names[ symbol($_[1]) ] . '=') },
    id2name    => sub { $names[ symbol($_[0]) ] },
    sym_to_s   => sub { $names[ symbol($_[0]) ] },
    name_of    => sub { $names[ $_[0] ] },
    same       => sub { bool(symbol($_[0]) == symbol($_[1])) },
    scope      => sub { scope($names[ symbol($_[0]) ]) },
);

# modules: a location is [owning module, value]. An export is only a mark, so there are no phantoms.
sub find {
    my ($m, $name, $stay) = @_;
    return $m->{table}{$name} if $stay || $m->{table}{$name};
    for my $o (map { module($_) } map { @{ module($_)->{mpl} } } @{ $m->{imports} }) {
        return $o->{table}{$name} if $o->{table}{$name} && ($o->{all} || $o->{exports}{$name});
    }
    return first { $_ } map { module($_)->{table}{$name} } @{ $m->{mpl} };
}

sub c3_merge {
    my @lists = map { [@$_] } @_;
    my @merged;
    while (@lists = grep { @$_ } @lists) {
        my %in_tail = map { $_ => 1 } map { @$_[ 1 .. $#$_ ] } @lists;
        my $next = first { !$in_tail{$_} } map { $_->[0] } @lists or refuse('inconsistent');
        push @merged, $next;
        $_->[0] eq $next and shift @$_ for @lists;
    }
    return @merged;
}

my %module_ops = (
    make_module => sub {
        refuse('exists') if $modules{ $_[0] };
        $modules{ $_[0] } = { table => {}, exports => {}, imports => [], mpl => [ $_[0] ] };
        undef;
    },
    define     => sub { my ($m, $name, $value) = @_; (module($m)->{table}{$name} //= [$m])->[1] = $value; undef },
    export     => sub { module($_[0])->{exports}{ $_[1] } = 1; undef },
    export_all => sub { module($_[0])->{all} = 1; undef },
    import     => sub {
        my ($m, $other) = (module($_[0]), $_[1]);
        refuse('no-module') unless $modules{$other};
        $m->{imports} = [ $other, grep { $_ ne $other } @{ $m->{imports} } ];
        undef;
    },
    extend => sub {
        my ($m, $parents) = @_;
        module($m)->{mpl} = [ $m, c3_merge((map { module($_)->{mpl} } @$parents), $parents) ];
        undef;
    },
    mpl          => sub { module($_[0])->{mpl} },
    find_binding => sub { find(module($_[0]), $_[1], $_[2]) },
    set          => sub { (find(module($_[0]), $_[1]) // refuse('unbound'))->[1] = $_[2]; undef },
    identifier   => sub { $sites{ $_[0] } = { module => module($_[1]), name => $_[2] }; undef },
    global_ref   => sub {
        my $site = $sites{ $_[0] } // die "no site $_[0]\n";
        ($site->{location} //= find($site->{module}, $site->{name}) // refuse('unbound'))->[1];
    },
);

# The wire.
my %components = (table => \%table_ops, symbols => \%symbol_ops, modules => \%module_ops);
my %offers     = map { $_ => { ops => [ sort keys %{ $components{$_} } ] } } keys %components;
sub forget { %$_ = () for \(%tables, %symbols, %modules, %sites); undef }
my %ops = (
    (map { %$_ } values %components),
    hello => sub { +{ protocol => 1, name => 'perl', version => "$^V", components => \%offers } },
    begin => \&forget,
    end   => \&forget,
);

$| = 1;
while (my $line = <STDIN>) {
    my ($name, @args) = @{ $json->decode($line) };
    my $reply = eval { +{ ok => scalar(($ops{$name} // refuse('unsupported'))->(@args)) } }
        // (ref $@ ? $@ : { error => 'other', message => "$@" });
    print $json->encode($reply), "\n";
}
