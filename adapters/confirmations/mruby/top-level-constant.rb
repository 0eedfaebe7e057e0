# In mruby 3.1.0 and 4.0.0 a top-level constant hides an inherited one. C Ruby searches the ancestors first, as ruby/spec
# has it in language/constants_spec.rb. mruby's pull request 7516 mends it.
K = :top
class A; K = :inherited; end
class B < A; def k; K; end; end
puts "expected inherited, got #{B.new.k}"
