# An inherited constant comes before a top-level one, so :inherited is right. C Ruby has no evalScriptlet.
K = :top
class A
  K = :inherited
end
source = "class B < A; K; end"
if RUBY_ENGINE == "jruby"
  require "jruby"
  p JRuby.runtime.evalScriptlet(source)
else
  p eval(source)
end
