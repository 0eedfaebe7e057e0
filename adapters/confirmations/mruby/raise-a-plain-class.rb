# In mruby 4.0.0, to raise a class that is no exception raises a bare Exception, which a plain rescue misses. C Ruby and
# mruby 3.1.0 raise TypeError, as ruby/spec has it for whatever is no exception, in shared/kernel/raise.rb.
begin
  raise Object
rescue Exception => error
  puts "expected TypeError, got #{error.class}"
end
