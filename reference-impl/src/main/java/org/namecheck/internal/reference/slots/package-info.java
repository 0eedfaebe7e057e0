/**
 * A small metaobject protocol. An instance is a wrapper and storage; its metaclass decides what that storage is and how
 * a slot is reached; inheritance and initialization are written once, above both metaclasses.
 */
package org.namecheck.internal.reference.slots;
