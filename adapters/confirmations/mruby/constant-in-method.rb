# mruby 3.1.0 compiles an assignment to a constant inside a method, which is a syntax error in C Ruby.
# Commit 889af1009 mended it.
outcome = begin
  eval("def f; K = 1; end")
  "no error"
rescue SyntaxError
  "SyntaxError"
end
puts "expected SyntaxError, got #{outcome}"
