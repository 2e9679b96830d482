package parquet

import (
	"encoding/base64"
	"encoding/binary"

	flatbuffers "github.com/google/flatbuffers/go"
	"github.com/parquet-go/parquet-go/format"
)

// Arrow's writers keep their own schema under this key, as a FlatBuffers message in base64. Readers take time zones,
// categories and the pandas metadata from it, and ignore it all if it lacks one of the file's columns.
const arrowKey = "ARROW:schema"

// The slots of tables, and the members of unions, in Arrow's Message.fbs and Schema.fbs.
const (
	messageVersion, messageHeaderType, messageHeader, messageSlots = 0, 1, 2, 3
	schemaFields, schemaMetadata, schemaSlots                      = 1, 2, 3
	fieldName, fieldTypeType, fieldType                            = 0, 2, 3
	fieldDictionary, fieldChildren, fieldSlots                     = 4, 5, 6
	pairKey, pairValue, pairSlots                                  = 0, 1, 2
	intWidth, intIsSigned, intSlots                                = 0, 1, 2
	headerIsSchema, typeIsInt                                      = 1, 2
)

// A message follows its length, which follows this mark in all but the oldest files.
const arrowContinuation = 0xFFFFFFFF

// arrowTable is a FlatBuffers table. Its methods panic on a damaged one.
type arrowTable struct{ flatbuffers.Table }

func arrowMessage(encoded string) arrowTable {
	message, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		panic("its Arrow schema is not base64")
	}
	if binary.LittleEndian.Uint32(message) == arrowContinuation {
		message = message[4:]
	}
	message = message[4:]
	return arrowTable{flatbuffers.Table{Bytes: message, Pos: flatbuffers.GetUOffsetT(message)}}
}

// offset returns where in the table a slot's value is, or 0 if it has none.
func (t arrowTable) offset(slot int) flatbuffers.UOffsetT {
	return flatbuffers.UOffsetT(t.Offset(flatbuffers.VOffsetT(flatbuffers.SizeVOffsetT * (flatbuffers.VtableMetadataFields + slot))))
}

func (t arrowTable) follow(position flatbuffers.UOffsetT) arrowTable {
	return arrowTable{flatbuffers.Table{Bytes: t.Bytes, Pos: t.Indirect(position)}}
}

func (t arrowTable) table(slot int) arrowTable { return t.follow(t.Pos + t.offset(slot)) }

func (t arrowTable) tables(slot int) (tables []arrowTable) {
	if offset := t.offset(slot); offset != 0 {
		for i := range t.VectorLen(offset) {
			tables = append(tables, t.follow(t.Vector(offset)+flatbuffers.UOffsetT(i*flatbuffers.SizeUOffsetT)))
		}
	}
	return tables
}

// categoricalLeaves reports, for each of a file's leaf columns, whether Arrow reads it as a dictionary.
func categoricalLeaves(footer *format.FileMetaData, leaves int) []bool {
	categorical := make([]bool, leaves)
	encoded := metadataValue(footer, arrowKey)
	if encoded == nil {
		return categorical
	}
	// Each field has an element of the file's schema, which bounds the walk if the message has a cycle.
	leaf, fieldsLeft := 0, len(footer.Schema)
	var walk func(fields []arrowTable)
	walk = func(fields []arrowTable) {
		for _, field := range fields {
			if leaf == leaves || fieldsLeft == 0 {
				return
			}
			fieldsLeft--
			children := field.tables(fieldChildren)
			if len(children) == 0 {
				categorical[leaf] = field.offset(fieldDictionary) != 0
				leaf++
			}
			walk(children)
		}
	}
	walk(arrowMessage(*encoded).table(messageHeader).tables(schemaFields))
	return categorical
}

// extendArrowSchema adds the indexes' columns to a footer's Arrow schema, if it has one, and replaces the pandas metadata in that.
// The new message holds the old one whole and points at its fields, so these need not be understood.
func extendArrowSchema(footer *format.FileMetaData, indexes []rangeIndex, pandas string) {
	encoded := metadataValue(footer, arrowKey)
	if encoded == nil {
		return
	}
	const alignment = 8
	old, b := arrowMessage(*encoded), flatbuffers.NewBuilder(0)
	b.Prep(alignment, len(old.Bytes))
	oldStart := b.CreateByteVector(old.Bytes) - flatbuffers.SizeUOffsetT // a builder counts from the end

	var fields, pairs []flatbuffers.UOffsetT
	for _, field := range old.table(messageHeader).tables(schemaFields) {
		fields = append(fields, oldStart-field.Pos)
	}
	for _, index := range indexes {
		fields = append(fields, buildInt64Field(b, index.column))
	}
	for _, pair := range old.table(messageHeader).tables(schemaMetadata) {
		if pair.String(pair.Pos+pair.offset(pairKey)) != pandasKey {
			pairs = append(pairs, oldStart-pair.Pos)
		}
	}
	pairs = append(pairs, buildPair(b, pandasKey, pandas))
	fieldVector, pairVector := b.CreateVectorOfTables(fields), b.CreateVectorOfTables(pairs)

	b.StartObject(schemaSlots)
	b.PrependUOffsetTSlot(schemaFields, fieldVector, 0)
	b.PrependUOffsetTSlot(schemaMetadata, pairVector, 0)
	schema := b.EndObject()

	b.StartObject(messageSlots)
	b.PrependInt16Slot(messageVersion, old.GetInt16(old.Pos+old.offset(messageVersion)), 0)
	b.PrependByteSlot(messageHeaderType, headerIsSchema, 0)
	b.PrependUOffsetTSlot(messageHeader, schema, 0)
	b.Finish(b.EndObject())

	message := binary.LittleEndian.AppendUint32(nil, arrowContinuation)
	message = binary.LittleEndian.AppendUint32(message, uint32(len(b.FinishedBytes())))
	*encoded = base64.StdEncoding.EncodeToString(append(message, b.FinishedBytes()...))
}

func buildInt64Field(b *flatbuffers.Builder, name string) flatbuffers.UOffsetT {
	text, children := b.CreateString(name), b.CreateVectorOfTables(nil)
	b.StartObject(intSlots)
	b.PrependInt32Slot(intWidth, 64, 0)
	b.PrependBoolSlot(intIsSigned, true, false)
	integer := b.EndObject()

	b.StartObject(fieldSlots)
	b.PrependUOffsetTSlot(fieldName, text, 0)
	b.PrependByteSlot(fieldTypeType, typeIsInt, 0)
	b.PrependUOffsetTSlot(fieldType, integer, 0)
	b.PrependUOffsetTSlot(fieldChildren, children, 0)
	return b.EndObject()
}

func buildPair(b *flatbuffers.Builder, key, value string) flatbuffers.UOffsetT {
	keyText, valueText := b.CreateString(key), b.CreateString(value)
	b.StartObject(pairSlots)
	b.PrependUOffsetTSlot(pairKey, keyText, 0)
	b.PrependUOffsetTSlot(pairValue, valueText, 0)
	return b.EndObject()
}
