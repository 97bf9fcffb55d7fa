package blastmark.scan.stored;

import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies a stored record with each of its strings replaced, so that no field can be forgotten. */
final class StoredStrings {
  /** Gives the new value of one string. */
  interface Edit {
    /** {@code keepsLines} says whether the field is a text of several lines. */
    String apply(String text, boolean keepsLines);
  }

  private record Field(Method accessor, boolean keepsLines) {}

  private final Edit edit;
  private final Map<Class<?>, List<Field>> fieldsByType = new HashMap<>();

  private StoredStrings(Edit edit) {
    this.edit = edit;
  }

  static StoredReport replace(StoredReport report, Edit edit) {
    try {
      return (StoredReport) new StoredStrings(edit).record(report);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("a stored record is not registered for reflection", e);
    }
  }

  private Object record(Object record) throws ReflectiveOperationException {
    List<Field> fields = fieldsByType.computeIfAbsent(record.getClass(), StoredStrings::fields);
    @Nullable Object[] values = new Object[fields.size()];
    boolean changed = false;
    for (int i = 0; i < values.length; i++) {
      Object old = fields.get(i).accessor().invoke(record);
      values[i] = old == null ? null : value(old, fields.get(i).keepsLines());
      changed |= isReplaced(old, values[i]);
    }
    if (!changed) {
      return record;
    }
    Class<?>[] types =
        fields.stream().map(field -> field.accessor().getReturnType()).toArray(Class<?>[]::new);
    return record.getClass().getDeclaredConstructor(types).newInstance(values);
  }

  private Object value(Object value, boolean keepsLines) throws ReflectiveOperationException {
    if (value instanceof String text) {
      return edit.apply(text, keepsLines);
    } else if (value instanceof List<?> items) {
      return list(items, keepsLines);
    } else if (value instanceof Map) {
      throw new IllegalStateException("the strings of a map would be left as they are");
    }
    return value instanceof Record ? record(value) : value;
  }

  private List<?> list(List<?> items, boolean keepsLines) throws ReflectiveOperationException {
    List<Object> copy = new ArrayList<>(items.size());
    boolean changed = false;
    for (Object item : items) {
      Object replaced = value(item, keepsLines);
      copy.add(replaced);
      changed |= isReplaced(item, replaced);
    }
    return changed ? Collections.unmodifiableList(copy) : items;
  }

  /** A record or list in which nothing changed is kept, so it need not be compared in depth. */
  private static boolean isReplaced(@Nullable Object old, @Nullable Object now) {
    return old instanceof String text ? !text.equals(now) : old != now;
  }

  private static List<Field> fields(Class<?> type) {
    return Arrays.stream(type.getRecordComponents())
        .map(RecordComponent::getAccessor)
        .map(accessor -> new Field(accessor, accessor.isAnnotationPresent(JsonSerialize.class)))
        .toList();
  }
}
