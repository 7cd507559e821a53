#include "front/cache/parcel.h"

#include <string.h>

enum { HEAD, FACTS, MENTIONS, ANCHORS, ENTRY };

static GVariant *array_of(const char *type, const void *items, size_t count, size_t size) {
  return g_variant_new_fixed_array(G_VARIANT_TYPE(type), items, count, size);
}

GVariant *parcel_pack(Parcel parcel) {
  GVariant *parts[] = {
      [HEAD] = array_of("y", &parcel.head, sizeof parcel.head, 1),
      [FACTS] = array_of("(tt)", parcel.facts.items, parcel.facts.count, sizeof(Fact)),
      [MENTIONS] = array_of("(tt)", parcel.mentions.items, parcel.mentions.count, sizeof(Fact)),
      [ANCHORS] = array_of("((tt)uu)", parcel.anchors.items, parcel.anchors.count, sizeof(Anchor)),
      [ENTRY] = g_variant_new_string(parcel.entry),
  };
  return g_variant_new_tuple(parts, G_N_ELEMENTS(parts));
}

static void *items_of(GVariant *packed, size_t part, size_t size, uint32_t *count) {
  g_autoptr(GVariant) array = g_variant_get_child_value(packed, part);
  gsize length = 0;
  const void *items = g_variant_get_fixed_array(array, &length, size);
  *count = (uint32_t)length;
  return (void *)items;
}

Parcel parcel_unpack(GVariant *packed) {
  g_variant_get_data(packed); /* so that its parts lie within it */
  Parcel parcel = {.entry = NULL};
  uint32_t size = 0;
  const void *head = items_of(packed, HEAD, 1, &size);
  if (size == sizeof parcel.head)
    memcpy(&parcel.head, head, size);
  parcel.facts.items = items_of(packed, FACTS, sizeof(Fact), &parcel.facts.count);
  parcel.mentions.items = items_of(packed, MENTIONS, sizeof(Fact), &parcel.mentions.count);
  parcel.anchors.items = items_of(packed, ANCHORS, sizeof(Anchor), &parcel.anchors.count);
  g_variant_get_child(packed, ENTRY, "&s", &parcel.entry);
  return parcel;
}
