# In mruby 3.1.0, to include a class raises NoMethodError. C Ruby and mruby 4.0.0 raise TypeError, as ruby/spec has it in
# core/module/include_spec.rb.
begin
  class A; include String; end
rescue Exception => error
  puts "expected TypeError, got #{error.class}"
end
