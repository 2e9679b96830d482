package parquet

import "github.com/parquet-go/parquet-go/format"

const (
	MostItems       = mostItems
	MostPageEntries = mostPageEntries
	PandasKey       = pandasKey
	Magic           = magic
)

var (
	ErrUnevenColumns = errUnevenColumns
	ErrLongPage      = errLongPage
)

// IndexMetadata returns a footer's pandas metadata, the copy of it in the Arrow schema, and that schema's number of fields.
func IndexMetadata(footer *format.FileMetaData) (pandas, arrowPandas string, arrowFields int) {
	schema := arrowMessage(*metadataValue(footer, arrowKey)).table(messageHeader)
	pair := schema.tables(schemaMetadata)[0]
	return *metadataValue(footer, pandasKey), pair.String(pair.Pos + pair.offset(pairValue)), len(schema.tables(schemaFields))
}
