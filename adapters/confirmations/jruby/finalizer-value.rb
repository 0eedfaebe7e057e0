# undefine_finalizer gives back its argument, so :object is right.
p ObjectSpace.undefine_finalizer(Object.new).then { |value| value.instance_of?(Object) ? :object : value }
