<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>analysis</name>
    <message>
        <source>TensorFlow %1</source>
        <translation>TensorFlow %1</translation>
    </message>
    <message>
        <source>TensorFlow %1 and later</source>
        <translation>TensorFlow %1 und neuer</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1, %2, %3</translation>
    </message>
    <message>
        <source>%1 tensor</source>
        <translation>%1 Tensor</translation>
    </message>
    <message>
        <source>%1 tensors</source>
        <translation>%1 Tensoren</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>%1 Wert</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 Werte</translation>
    </message>
    <message>
        <source>values missing</source>
        <translation>Werte fehlen</translation>
    </message>
    <message>
        <source>bad checksum</source>
        <translation>falsche Prüfsumme</translation>
    </message>
    <message>
        <source>does not fit its shape</source>
        <translation>passt nicht zur Form</translation>
    </message>
    <message>
        <source>%1 NaN, %2 infinite</source>
        <translation>%1 NaN, %2 unendlich</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>%1 NaN</translation>
    </message>
    <message>
        <source>%1 infinite</source>
        <translation>%1 unendlich</translation>
    </message>
</context>
<context>
    <name>arrays</name>
    <message>
        <source>%1 is no NumPy array</source>
        <translation>%1 ist kein NumPy-Array</translation>
    </message>
    <message>
        <source>%1 is of a type that Savelens does not read.</source>
        <translation>%1 hat einen Typ, den Savelens nicht liest.</translation>
    </message>
    <message>
        <source>the size of %1 does not fit its shape</source>
        <translation>die Größe von %1 passt nicht zu seiner Form</translation>
    </message>
    <message>
        <source>Tensors (NumPy)</source>
        <translation>Tensoren (NumPy)</translation>
    </message>
    <message>
        <source>an .npz file</source>
        <translation>eine .npz-Datei</translation>
    </message>
    <message>
        <source>its header is not JSON</source>
        <translation>ihr Kopf ist kein JSON</translation>
    </message>
    <message>
        <source>Tensors (safetensors)</source>
        <translation>Tensoren (safetensors)</translation>
    </message>
</context>
<context>
    <name>bucket</name>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>Auflisten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Listing…</source>
        <translation>Wird aufgelistet…</translation>
    </message>
    <message>
        <source>The first %1 of %2 entries are shown.</source>
        <translation>Die ersten %1 von %2 Einträgen werden angezeigt.</translation>
    </message>
    <message>
        <source>Enter a model&apos;s URL to open it, or a bucket to browse it. Opening downloads only the indexes and the graph, not the values.</source>
        <translation>Geben Sie die URL eines Modells an, um es zu öffnen, oder einen Bucket, um ihn aufzulisten. Beim Öffnen werden die Indizes und der Graph heruntergeladen, aber keine Werte.</translation>
    </message>
    <message>
        <source>“Open” opens the selected entry, or this folder if none is selected.</source>
        <translation>„Öffnen“ öffnet den gewählten Eintrag, ohne Auswahl diesen Ordner.</translation>
    </message>
    <message>
        <source>There is no folder at this URL.</source>
        <translation>Unter dieser URL gibt es keinen Ordner.</translation>
    </message>
    <message>
        <source>Open from a bucket</source>
        <translation>Aus einem Bucket öffnen</translation>
    </message>
    <message>
        <source>gs://bucket/folder or s3://bucket/folder</source>
        <translation>gs://bucket/ordner oder s3://bucket/ordner</translation>
    </message>
</context>
<context>
    <name>bytes</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Go to byte</source>
        <translation>Gehe zu Byte</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>At line %1, column %2.</source>
        <translation>In Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>At byte %1.</source>
        <translation>Bei Byte %1.</translation>
    </message>
    <message>
        <source>At least %1 are missing.</source>
        <translation>Es fehlen mindestens %1.</translation>
    </message>
    <message>
        <source>Byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>%1 from byte %2</source>
        <translation>%1 ab Byte %2</translation>
    </message>
    <message>
        <source>(%1 missing)</source>
        <translation>(%1 fehlen)</translation>
    </message>
    <message>
        <source>In the values of</source>
        <translation>In den Werten von</translation>
    </message>
    <message>
        <source>Bytes of the file</source>
        <translation>Bytes der Datei</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>Text der Datei</translation>
    </message>
    <message>
        <source>readable</source>
        <translation>lesbar</translation>
    </message>
    <message>
        <source>from the damage onward</source>
        <translation>ab dem Schaden</translation>
    </message>
    <message>
        <source>The file is truncated</source>
        <translation>Die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>The file is corrupt here</source>
        <translation>Die Datei ist ab hier beschädigt</translation>
    </message>
    <message>
        <source>This is the content with its encoding or line endings corrected.</source>
        <translation>Dies ist der Inhalt mit korrigierter Kodierung oder korrigierten Zeilenenden.</translation>
    </message>
</context>
<context>
    <name>checkpoint</name>
    <message>
        <source>The checkpoint&apos;s index is missing</source>
        <translation>Der Index des Checkpoints fehlt</translation>
    </message>
    <message>
        <source>A data file of the checkpoint is missing</source>
        <translation>Eine Datendatei des Checkpoints fehlt</translation>
    </message>
    <message>
        <source>Copy every file that shares the prefix. When several machines save, give them a folder that all of them share.</source>
        <translation>Kopieren Sie alle Dateien mit diesem Präfix. Wenn mehrere Rechner speichern, geben Sie ihnen einen gemeinsamen Ordner.</translation>
    </message>
    <message>
        <source>Copy or download it again, and compare the sizes. Do not copy a checkpoint while it is being written.</source>
        <translation>Kopieren Sie sie erneut oder laden Sie sie neu herunter, und vergleichen Sie die Größen. Kopieren Sie keinen Checkpoint, während er geschrieben wird.</translation>
    </message>
    <message>
        <source>Saved values do not match their checksums</source>
        <translation>Gespeicherte Werte passen nicht zu ihren Prüfsummen</translation>
    </message>
    <message>
        <source>Fetch the checkpoint again, or use an earlier one. If it keeps happening, suspect the disk or the memory of the machine that saves.</source>
        <translation>Holen Sie den Checkpoint erneut oder verwenden Sie einen früheren. Passiert das öfter, prüfen Sie Datenträger und Arbeitsspeicher des speichernden Rechners.</translation>
    </message>
    <message>
        <source>A file of the checkpoint was renamed</source>
        <translation>Eine Datei des Checkpoints wurde umbenannt</translation>
    </message>
    <message>
        <source>A save did not finish</source>
        <translation>Ein Speichervorgang wurde nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Let the save finish before the process ends. Save outside folders that a sync tool or a virus scanner watches: their locks stop the final rename.</source>
        <translation>Lassen Sie das Speichern zu Ende laufen, bevor der Prozess endet. Speichern Sie nicht in Ordner, die ein Sync-Programm oder Virenscanner überwacht: Deren Sperren verhindern das abschließende Umbenennen.</translation>
    </message>
    <message>
        <source>Keep [ ] * ? and \ out of folder names and prefixes. They often come from formatting a Python list into the name of a run.</source>
        <translation>Vermeiden Sie [ ] * ? und \ in Ordnernamen und Präfixen. Oft stammen sie von einer Python-Liste, die in den Namen eines Laufs formatiert wurde.</translation>
    </message>
    <message>
        <source>The save stopped before it had written all of %1, and left %2 behind. The values cannot be read without the index.</source>
        <translation>Das Speichern brach ab, bevor %1 ganz geschrieben war, und hinterließ %2. Ohne den Index lassen sich die Werte nicht lesen.</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 bytes that the index describes.</source>
        <translation>%1 hat %2 der %3 Bytes, die der Index beschreibt.</translation>
    </message>
    <message>
        <source>%1 have %2 of the %3 bytes that the index describes.</source>
        <translation>%1 haben %2 der %3 Bytes, die der Index beschreibt.</translation>
    </message>
    <message>
        <source>Most values in %1 differ from what the index recorded, which suggests that the two files come from different saves.</source>
        <translation>Die meisten Werte in %1 weichen von den Angaben im Index ab. Vermutlich stammen die beiden Dateien aus verschiedenen Speichervorgängen.</translation>
    </message>
    <message>
        <source>Bytes in %1 have changed since they were saved.</source>
        <translation>Bytes in %1 haben sich seit dem Speichern verändert.</translation>
    </message>
    <message>
        <source>Write %1 as %2.</source>
        <translation>%1 als %2 schreiben.</translation>
    </message>
    <message>
        <source>Another save was interrupted, or is still running, and left %1. The checkpoint that is open is not affected. Open the unfinished one to see whether it can be rescued.</source>
        <translation>Ein anderer Speichervorgang wurde unterbrochen oder läuft noch und hat %1 hinterlassen. Der geöffnete Checkpoint ist nicht betroffen. Öffnen Sie den unfertigen, um zu sehen, ob er zu retten ist.</translation>
    </message>
    <message>
        <source>TensorFlow does not read this kind of checkpoint</source>
        <translation>TensorFlow liest diese Art von Checkpoint nicht</translation>
    </message>
    <message>
        <source>TensorFlow cannot join or split slices of this type</source>
        <translation>TensorFlow kann Slices dieses Typs weder zusammenfügen noch zerteilen</translation>
    </message>
    <message>
        <source>Save variables of this type unsliced, without a policy that limits the shard size, or restore them with the same partitioning.</source>
        <translation>Speichern Sie Variablen dieses Typs am Stück, ohne eine Richtlinie, die die Größe eines Shards begrenzt, oder stellen Sie sie in denselben Partitionen wieder her.</translation>
    </message>
    <message>
        <source>Load it with the program that wrote it, on the same kind of machine, and save it again.</source>
        <translation>Laden Sie ihn mit dem Programm und auf der Art von Rechner, die ihn geschrieben haben, und speichern Sie ihn neu.</translation>
    </message>
    <message>
        <source>Join the slices of %1.</source>
        <translation>Die Slices von %1 zusammenfügen.</translation>
    </message>
    <message>
        <source>The restore requests %1 unsliced, but the checkpoint contains slices, and TensorFlow cannot join %2 slices. No values are lost.</source>
        <translation>Die Wiederherstellung verlangt %1 am Stück, doch der Checkpoint enthält Slices, und solche vom Typ %2 kann TensorFlow nicht zusammenfügen. Kein Wert ist verloren.</translation>
    </message>
    <message>
        <source>The restore requests %1 in different slices from those saved, and TensorFlow cannot split %2 tensors. No values are lost.</source>
        <translation>Die Wiederherstellung verlangt %1 in anderen Teilen, als gespeichert wurden, und Tensoren vom Typ %2 kann TensorFlow nicht zerteilen. Kein Wert ist verloren.</translation>
    </message>
    <message>
        <source>The checkpoint stores %1 in slices, and TensorFlow cannot join %2 slices. They restore only into a variable with the same partitioning.</source>
        <translation>Der Checkpoint enthält %1 in Slices, und solche vom Typ %2 kann TensorFlow nicht zusammenfügen. Sie lassen sich nur in eine Variable mit denselben Partitionen wiederherstellen.</translation>
    </message>
    <message>
        <source>The header of %1 excludes readers of format version 1, which includes every TensorFlow release.</source>
        <translation>Der Header von %1 schließt Leser der Formatversion 1 aus, und damit jede TensorFlow-Version.</translation>
    </message>
    <message>
        <source>%1 was saved on a big-endian machine, and TensorFlow cannot convert the byte order of a variant tensor.</source>
        <translation>%1 wurde auf einem Big-Endian-Rechner gespeichert, und TensorFlow kann die Bytereihenfolge eines Variant-Tensors nicht umwandeln.</translation>
    </message>
    <message>
        <source>A checkpoint consists of all the files that share its prefix. Copy the small .index file along with the large .data files.</source>
        <translation>Ein Checkpoint besteht aus allen Dateien mit seinem Präfix. Kopieren Sie die kleine .index-Datei zusammen mit den großen .data-Dateien.</translation>
    </message>
    <message>
        <source>A data file of the checkpoint is truncated</source>
        <translation>Eine Datendatei des Checkpoints ist abgeschnitten</translation>
    </message>
    <message>
        <source>Keep the file names and layout that TensorFlow writes; browsers and cloud drives may change them. If a script asks for a “.ckpt file”, give it the prefix that the files share.</source>
        <translation>Behalten Sie die Namen und Orte bei, die TensorFlow vergibt; Browser und Cloud-Laufwerke ändern sie mitunter. Verlangt ein Skript eine „.ckpt-Datei“, geben Sie das gemeinsame Präfix der Dateien an.</translation>
    </message>
    <message>
        <source>TensorFlow reads this path as a glob pattern</source>
        <translation>TensorFlow liest diesen Pfad als Glob-Muster</translation>
    </message>
    <message>
        <source>%1 is missing, and so are the data files. Only the graph of this checkpoint is left.</source>
        <translation>%1 fehlt, und eine Datendatei gibt es auch nicht. Von diesem Checkpoint ist nur der Graph übrig.</translation>
    </message>
    <message>
        <source>%1 is missing. It holds the name, type, shape and position of every tensor, so the values cannot be read without it.</source>
        <translation>%1 fehlt. Darin stehen Name, Typ, Form und Position jedes Tensors; ohne diese Datei lassen sich die Werte nicht lesen.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 are missing.</source>
        <translation>%1 fehlen.</translation>
    </message>
    <message>
        <source>Copy the .index and .data files from the same save together, and never let two jobs save under the same prefix.</source>
        <translation>Kopieren Sie die .index- und .data-Dateien eines Speichervorgangs zusammen, und lassen Sie nie zwei Jobs unter demselben Präfix speichern.</translation>
    </message>
    <message>
        <source>TensorFlow treats a checkpoint&apos;s path as a glob pattern, and the pattern %1 does not match itself.</source>
        <translation>TensorFlow wertet den Pfad eines Checkpoints als Glob-Muster aus, und das Muster %1 passt nicht auf sich selbst.</translation>
    </message>
    <message>
        <source>Copy the model to a path without glob characters.</source>
        <translation>Das Modell in einen Pfad ohne Glob-Zeichen kopieren.</translation>
    </message>
    <message>
        <source>TensorFlow looks for %2, but that file is named %1.</source>
        <translation>TensorFlow sucht %2, doch diese Datei heißt %1.</translation>
    </message>
    <message>
        <source>The save stopped just before its last step: %1 was never renamed to %2.</source>
        <translation>Das Speichern brach kurz vor dem letzten Schritt ab: %1 wurde nie in %2 umbenannt.</translation>
    </message>
    <message>
        <source>Take the object graph from %1. Its checksum shows it to be the same as the lost one.</source>
        <translation>Den Objektgraphen aus %1 übernehmen. Seine Prüfsumme zeigt, dass er dem verlorenen gleicht.</translation>
    </message>
    <message>
        <source>TensorFlow treats a checkpoint&apos;s path as a glob pattern. %1 matches itself here, so it loads, but on another system or beside other files it may not.</source>
        <translation>TensorFlow behandelt den Pfad eines Checkpoints als Glob-Muster. %1 passt hier auf sich selbst und wird daher geladen, auf einem anderen System oder neben anderen Dateien aber vielleicht nicht.</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>%1 must end in .html or .md.</source>
        <translation>%1 muss auf .html oder .md enden.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>“fix” can repair %1.</source>
        <translation>„fix“ kann %1 davon reparieren.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Reading values</source>
        <translation>Werte lesen</translation>
    </message>
    <message>
        <source>Packed in</source>
        <translation>Verpackt in</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Erstellt mit</translation>
    </message>
    <message>
        <source>Also here</source>
        <translation>Auch hier</translation>
    </message>
    <message>
        <source>TensorFlow says</source>
        <translation>TensorFlow meldet</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>The log %1 cannot be read: %2.</source>
        <translation>Das Log %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Confirmed: </source>
        <translation>Bestätigt: </translation>
    </message>
    <message>
        <source>The log says</source>
        <translation>Im Log steht</translation>
    </message>
    <message>
        <source>“fix” would</source>
        <translation>„fix“ würde</translation>
    </message>
    <message>
        <source>Other causes</source>
        <translation>Andere Ursachen</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>Converted</source>
        <translation>Konvertiert</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Wrote %1 tensor to %2.</source>
        <translation>%1 Tensor in %2 geschrieben.</translation>
    </message>
    <message>
        <source>Wrote %1 tensors to %2.</source>
        <translation>%1 Tensoren in %2 geschrieben.</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Nothing here can be repaired, so nothing was written.</source>
        <translation>Hier lässt sich nichts reparieren, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>This was a dry run: nothing was written.</source>
        <translation>Dies war ein Probelauf: Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>In TensorFlow</source>
        <translation>In TensorFlow</translation>
    </message>
    <message>
        <source>%1 has no variable %2.</source>
        <translation>%1 hat keine Variable %2.</translation>
    </message>
    <message>
        <source>%1 has no key %2.</source>
        <translation>%1 hat keinen Schlüssel %2.</translation>
    </message>
    <message>
        <source>There is no rule “%1”. “rules” lists them.</source>
        <translation>Es gibt keine Regel „%1“. „rules“ listet alle auf.</translation>
    </message>
    <message>
        <source>Writing and checking the copy</source>
        <translation>Kopie schreiben und prüfen</translation>
    </message>
    <message>
        <source>The copy was written to %1, but not checked in TensorFlow.</source>
        <translation>Die Kopie wurde in %1 geschrieben, aber nicht in TensorFlow geprüft.</translation>
    </message>
    <message>
        <source>%1 has no function %2.</source>
        <translation>%1 hat keine Funktion %2.</translation>
    </message>
    <message>
        <source>%1 must end in .svg, .dot or .json.</source>
        <translation>%1 muss auf .svg, .dot oder .json enden.</translation>
    </message>
    <message>
        <source>%1 has variables, but no graph to draw.</source>
        <translation>%1 hat Variablen, aber keinen Graphen zum Zeichnen.</translation>
    </message>
    <message>
        <source>Wrote %1 box to %2.</source>
        <translation>%1 Kasten in %2 geschrieben.</translation>
    </message>
    <message>
        <source>Wrote %1 boxes to %2.</source>
        <translation>%1 Kästen in %2 geschrieben.</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Unpickling would import</source>
        <translation>Importe beim Unpickling</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>cannot be placed</source>
        <translation>nicht platzierbar</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Gradient of</source>
        <translation>Gradient von</translation>
    </message>
    <message>
        <source>Custom gradients</source>
        <translation>Custom Gradients</translation>
    </message>
    <message>
        <source>Size of the graph</source>
        <translation>Größe des Graphen</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>%1 layer</source>
        <translation>%1 Layer</translation>
    </message>
    <message>
        <source>%1 layers</source>
        <translation>%1 Layer</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>%1 Knoten</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 Knoten</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>%1, with %2 nodes</source>
        <translation>%1, mit %2 Knoten</translation>
    </message>
    <message>
        <source>Ops</source>
        <translation>Ops</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Found while reading: %1. Run “diagnose” for the details.</source>
        <translation>Beim Lesen gefunden: %1. Einzelheiten zeigt „diagnose“.</translation>
    </message>
    <message>
        <source>Print one JSON object and nothing else</source>
        <translation>Nur ein JSON-Objekt ausgeben, sonst nichts</translation>
    </message>
    <message>
        <source>Write a repaired copy, and check it</source>
        <translation>Eine reparierte Kopie schreiben und prüfen</translation>
    </message>
    <message>
        <source>Show the plan and write nothing</source>
        <translation>Den Plan anzeigen und nichts schreiben</translation>
    </message>
    <message>
        <source>Then load the copy and the original in this Python&apos;s TensorFlow, and compare their outputs.</source>
        <translation>Danach Kopie und Original im TensorFlow dieses Pythons laden und ihre Ausgaben vergleichen.</translation>
    </message>
    <message>
        <source>The log; - is standard input</source>
        <translation>Das Log; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>Compare two models: variables, values, nodes and signatures</source>
        <translation>Zwei Modelle vergleichen: Variablen, Werte, Knoten und Signaturen</translation>
    </message>
    <message>
        <source>The first model</source>
        <translation>Das erste Modell</translation>
    </message>
    <message>
        <source>Write tensors as .npy, .npz or .safetensors</source>
        <translation>Tensoren als .npy, .npz oder .safetensors schreiben</translation>
    </message>
    <message>
        <source>The new file</source>
        <translation>Die neue Datei</translation>
    </message>
    <message>
        <source>List the rules</source>
        <translation>Die Regeln auflisten</translation>
    </message>
    <message>
        <source>%1. “savelens-cli --help” shows the usage.</source>
        <translation>%1. „savelens-cli --help“ zeigt die Verwendung.</translation>
    </message>
    <message>
        <source>Find out what is wrong with a model</source>
        <translation>Herausfinden, was mit einem Modell nicht stimmt</translation>
    </message>
    <message>
        <source>Skip the rules that read tensor values</source>
        <translation>Die Regeln überspringen, die Tensorwerte lesen</translation>
    </message>
    <message>
        <source>Also write a report to this new .html or .md file</source>
        <translation>Zusätzlich einen Bericht in diese neue .html- oder .md-Datei schreiben</translation>
    </message>
    <message>
        <source>Lay the graph out, and write it as .svg, .dot or .json</source>
        <translation>Den Graphen anordnen und als .svg, .dot oder .json schreiben</translation>
    </message>
    <message>
        <source>Draw the top level as it is in the file, with its calls</source>
        <translation>Die oberste Ebene so zeichnen, wie sie in der Datei steht, samt Aufrufen</translation>
    </message>
    <message>
        <source>Use the dark theme&apos;s colours in an SVG</source>
        <translation>Im SVG die Farben des dunklen Designs verwenden</translation>
    </message>
    <message>
        <source>Restore every tensor onto its device, and verify it there</source>
        <translation>Jeden Tensor auf seinem Gerät wiederherstellen und dort verifizieren</translation>
    </message>
    <message>
        <source>auto (the GPUs if there are any), cpu, cuda or cuda:N</source>
        <translation>auto (die GPUs, falls vorhanden), cpu, cuda oder cuda:N</translation>
    </message>
    <message>
        <source>Also load and call the model in this Python&apos;s TensorFlow.</source>
        <translation>Das Modell zusätzlich im TensorFlow dieses Pythons laden und aufrufen.</translation>
    </message>
    <message>
        <source>Drop the optimizer&apos;s state</source>
        <translation>Den Optimizer-Zustand entfernen</translation>
    </message>
    <message>
        <source>the path is empty</source>
        <translation>Der Pfad ist leer</translation>
    </message>
    <message>
        <source>Stop TensorFlow after this time; %1 by default</source>
        <translation>TensorFlow nach dieser Zeit beenden; standardmäßig %1</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Das Modell</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 2.14</source>
        <translation>„%1“ ist keine Version wie 2.14</translation>
    </message>
    <message>
        <source>Inspects, diagnoses and repairs TensorFlow checkpoints and graphs.</source>
        <translation>Untersucht, diagnostiziert und repariert TensorFlow-Checkpoints und -Graphen.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Stopped by an unexpected error: %1</source>
        <translation>Durch einen unerwarteten Fehler beendet: %1</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>%1 of %2 variables fit</source>
        <translation>%1 von %2 Variablen passen</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Host-Speicher</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>This restore</source>
        <translation>Dieser Test</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Nachgewiesen</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>Nicht nachgewiesen</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>There is not enough memory for “%1”.</source>
        <translation>Für „%1“ reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>The copy would have %1.</source>
        <translation>In der Kopie bliebe: %1.</translation>
    </message>
    <message>
        <source>Check that it restores into this graph or model</source>
        <translation>Prüfen, ob es sich in diesen Graphen oder dieses Modell wiederherstellen lässt</translation>
    </message>
    <message>
        <source>Check that it loads on one machine with N GPUs</source>
        <translation>Prüfen, ob es sich auf einem Rechner mit N GPUs laden lässt</translation>
    </message>
    <message>
        <source>Check that it loads in this TensorFlow version, such as 2.14</source>
        <translation>Prüfen, ob es sich in dieser TensorFlow-Version laden lässt, etwa 2.14</translation>
    </message>
    <message>
        <source>Specify a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>candidates: %1</source>
        <translation>Kandidaten: %1</translation>
    </message>
    <message>
        <source>More models, summarized in one table of verdicts</source>
        <translation>Weitere Modelle, für eine gemeinsame Tabelle der Bewertungen</translation>
    </message>
    <message>
        <source>Max diff</source>
        <translation>Max. Diff.</translation>
    </message>
    <message>
        <source>Rel. diff</source>
        <translation>Rel. Diff.</translation>
    </message>
    <message>
        <source>first %1 shown; --json lists all</source>
        <translation>die ersten %1; --json enthält alle</translation>
    </message>
    <message>
        <source>The second model</source>
        <translation>Das zweite Modell</translation>
    </message>
    <message>
        <source>Path to load</source>
        <translation>Pfad zum Laden</translation>
    </message>
    <message>
        <source>decoded as code page 437, since the zip specifies no encoding</source>
        <translation>in Codepage 437 gelesen, da das Zip keine Kodierung angibt</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Matched against</source>
        <translation>Abgeglichen mit</translation>
    </message>
    <message>
        <source>To apply it, pass “--only %1”.</source>
        <translation>Mit „--only %1“ wird sie angewendet.</translation>
    </message>
    <message>
        <source>Most likely: </source>
        <translation>Am wahrscheinlichsten: </translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>most likely first</source>
        <translation>wahrscheinlichste zuerst</translation>
    </message>
    <message>
        <source>Misleading hint</source>
        <translation>Irreführend</translation>
    </message>
    <message>
        <source>To confirm the cause, pass the model&apos;s path after the log&apos;s path.</source>
        <translation>Um die Ursache zu bestätigen, geben Sie nach dem Pfad des Logs den des Modells an.</translation>
    </message>
    <message>
        <source>Paths in the log</source>
        <translation>Pfade im Log</translation>
    </message>
    <message>
        <source>The model, to confirm the cause against its files</source>
        <translation>Das Modell, an dem die Ursache bestätigt werden soll</translation>
    </message>
    <message>
        <source>Identify the cause of the error in a log</source>
        <translation>Die Ursache des Fehlers in einem Log nennen</translation>
    </message>
    <message>
        <source>The tensors to write; all by default</source>
        <translation>Die zu schreibenden Tensoren; ohne Angabe alle</translation>
    </message>
    <message>
        <source>The available repairs are opt-in, so nothing was written.</source>
        <translation>Die verfügbaren Reparaturen sind optional, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Apply only this rule&apos;s repair; may be repeated</source>
        <translation>Nur die Reparatur dieser Regel ausführen; mehrfach möglich</translation>
    </message>
    <message>
        <source>Clear all devices instead of moving only the faulty nodes</source>
        <translation>Alle Geräteangaben entfernen, statt nur fehlerhafte Knoten zu verschieben</translation>
    </message>
    <message>
        <source>Restore this variable of OTHER from this key; may be repeated</source>
        <translation>Diese Variable von OTHER aus diesem Schlüssel wiederherstellen; mehrfach möglich</translation>
    </message>
    <message>
        <source>Draw this function</source>
        <translation>Diese Funktion zeichnen</translation>
    </message>
    <message>
        <source>Draw what this signature computes; by default the serving signature</source>
        <translation>Zeichnen, was diese Signatur berechnet; standardmäßig die Serving-Signatur</translation>
    </message>
    <message>
        <source>Expand every scope and draw every node</source>
        <translation>Alle Scopes aufklappen und jeden Knoten zeichnen</translation>
    </message>
    <message>
        <source>%1 has no signature %2 with outputs to draw.</source>
        <translation>%1 hat keine Signatur %2 mit Ausgaben, die sich zeichnen lassen.</translation>
    </message>
    <message>
        <source>Available: %1.</source>
        <translation>Vorhanden: %1.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Savelens has not run any of it</source>
        <translation>Savelens hat nichts davon ausgeführt</translation>
    </message>
    <message>
        <source>Exclusive size</source>
        <translation>Exklusive Größe</translation>
    </message>
    <message>
        <source>%1 of the 2 GiB limit</source>
        <translation>%1 von höchstens 2 GiB</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Ops exist in</source>
        <translation>Ops bekannt in</translation>
    </message>
    <message>
        <source>Read the values and show their minimum, maximum and mean</source>
        <translation>Die Werte lesen und Minimum, Maximum und Mittelwert angeben</translation>
    </message>
    <message>
        <source>List a model&apos;s contents</source>
        <translation>Den Inhalt eines Modells auflisten</translation>
    </message>
    <message>
        <source>Free before</source>
        <translation>Zuvor frei</translation>
    </message>
    <message>
        <source>File read</source>
        <translation>Dateien lesen</translation>
    </message>
    <message>
        <source>Pinned copy</source>
        <translation>Kopieren (pinned)</translation>
    </message>
    <message>
        <source>%1, which is %2% of the maximum</source>
        <translation>%1, also %2 % des Maximums</translation>
    </message>
    <message>
        <source>“%1” must be auto, cpu, cuda or cuda:N</source>
        <translation>„%1“ muss auto, cpu, cuda oder cuda:N sein</translation>
    </message>
    <message>
        <source>First measure the file read and host-to-GPU copy rates</source>
        <translation>Zuerst die Lese- und die Kopierrate zur GPU messen</translation>
    </message>
    <message>
        <source>Check that load_model() of this Keras version loads it, such as 3.10</source>
        <translation>Prüfen, ob load_model() dieser Keras-Version es lädt, etwa 3.10</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 3.10</source>
        <translation>„%1“ ist keine Version wie 3.10</translation>
    </message>
    <message>
        <source>“%1” is not a form that can be written</source>
        <translation>„%1“ ist keine Form, die geschrieben werden kann</translation>
    </message>
    <message>
        <source>Write the model in another form, and check that</source>
        <translation>Das Modell in einer anderen Form schreiben und diese prüfen</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>%1: %2, not readable</source>
        <translation>%1: %2, nicht lesbar</translation>
    </message>
    <message>
        <source>%1: %2, %3 ops, %4</source>
        <translation>%1: %2, %3 Ops, %4</translation>
    </message>
    <message>
        <source>Clear all devices</source>
        <translation>Alle Geräteangaben entfernen</translation>
    </message>
    <message>
        <source>The form to write: keras, saved_model or frozen</source>
        <translation>Die zu schreibende Form: keras, saved_model oder frozen</translation>
    </message>
    <message>
        <source>Feed the graph at this node; may be repeated</source>
        <translation>Den Graphen an diesem Knoten speisen; mehrfach möglich</translation>
    </message>
    <message>
        <source>Cut the graph after this node; may be repeated</source>
        <translation>Den Graphen nach diesem Knoten abschneiden; mehrfach möglich</translation>
    </message>
    <message>
        <source>Make a scalar input a constant, as in is_training=false</source>
        <translation>Eine skalare Eingabe zur Konstante machen, etwa is_training=false</translation>
    </message>
    <message>
        <source>Follow this signature; by default the serving one</source>
        <translation>Dieser Signatur folgen; sonst der Serving-Signatur</translation>
    </message>
    <message>
        <source>The name of the new SavedModel&apos;s signature</source>
        <translation>Der Name der Signatur des neuen SavedModels</translation>
    </message>
    <message>
        <source>%1 needs --to saved_model or --to frozen.</source>
        <translation>%1 braucht --to saved_model oder --to frozen.</translation>
    </message>
    <message>
        <source>“%1” must be a name and a value, as in is_training=false.</source>
        <translation>„%1“ muss ein Name mit Wert sein, etwa is_training=false.</translation>
    </message>
    <message>
        <source>Give an input&apos;s open sizes, as in image=1,224,224,3</source>
        <translation>Die offenen Größen einer Eingabe angeben, etwa image=1,224,224,3</translation>
    </message>
    <message>
        <source>“%1” must be a name and a shape, as in image=1,224,224,3.</source>
        <translation>„%1“ muss ein Name mit Form sein, etwa image=1,224,224,3.</translation>
    </message>
    <message>
        <source>%1 has no signature %2 with outputs.</source>
        <translation>%1 hat keine Signatur %2 mit Ausgaben.</translation>
    </message>
    <message>
        <source>Give a signature another name; may be repeated</source>
        <translation>Eine Signatur umbenennen; mehrfach möglich</translation>
    </message>
    <message>
        <source>Drop a signature; may be repeated</source>
        <translation>Eine Signatur entfernen; mehrfach möglich</translation>
    </message>
    <message>
        <source>family, device, placement, bytes, arithmetic, activations or finding</source>
        <translation>family, device, placement, bytes, arithmetic, activations oder finding</translation>
    </message>
    <message>
        <source>“%1” must be family, device, placement, bytes, arithmetic, activations or finding</source>
        <translation>„%1“ muss family, device, placement, bytes, arithmetic, activations oder finding sein</translation>
    </message>
    <message>
        <source>Also draw the backward pass and the optimizer</source>
        <translation>Auch den Rückwärtsdurchlauf und den Optimizer zeichnen</translation>
    </message>
    <message>
        <source>Also list the shape of every top-level tensor</source>
        <translation>Auch die Form jedes Tensors der obersten Ebene auflisten</translation>
    </message>
    <message>
        <source>Also list the weights</source>
        <translation>Auch die Gewichte auflisten</translation>
    </message>
    <message>
        <source>List the layers with their shapes, parameters and arithmetic</source>
        <translation>Die Layer mit Formen, Parametern und Rechenaufwand auflisten</translation>
    </message>
    <message>
        <source>Proposed source</source>
        <translation>Vorgeschlagene Quelle</translation>
    </message>
    <message>
        <source>Exit with 1 for a finding of this severity or worse: error, warning or note</source>
        <translation>Bei einem Befund ab dieser Schwere mit 1 enden: error, warning oder note</translation>
    </message>
    <message>
        <source>Set this rule&apos;s findings aside; may be repeated</source>
        <translation>Die Befunde dieser Regel übergehen; wiederholbar</translation>
    </message>
    <message>
        <source>Count values within X of each other as the same</source>
        <translation>Werte mit höchstens X Abstand als gleich zählen</translation>
    </message>
    <message>
        <source>Also compare what only saves and restores, and the seeds of layers</source>
        <translation>Auch vergleichen, was nur speichert und wiederherstellt, sowie die Seeds der Schichten</translation>
    </message>
    <message>
        <source>Call the tensors by their variables&apos; names, and not by their keys</source>
        <translation>Die Tensoren nach ihren Variablen benennen statt nach ihren Schlüsseln</translation>
    </message>
    <message>
        <source>Replace a regular expression in keys or names; may be repeated</source>
        <translation>Einen regulären Ausdruck in Schlüsseln oder Namen ersetzen; wiederholbar</translation>
    </message>
    <message>
        <source>Drop the keys or names that match a regular expression; may be repeated</source>
        <translation>Schlüssel oder Namen entfernen, auf die ein regulärer Ausdruck passt; wiederholbar</translation>
    </message>
    <message>
        <source>Write OTHER with these weights, and keep its own where none fit</source>
        <translation>OTHER mit diesen Gewichten schreiben und seine eigenen behalten, wo keine passen</translation>
    </message>
    <message>
        <source>Write a .weights.h5 for the load_weights() of OTHER</source>
        <translation>Eine .weights.h5 für load_weights() von OTHER schreiben</translation>
    </message>
    <message>
        <source>Export this step of the run, as its latest</source>
        <translation>Diesen Schritt des Laufs als dessen neuesten exportieren</translation>
    </message>
    <message>
        <source>Only a sample was read. “--all” reads every step.</source>
        <translation>Nur eine Stichprobe wurde gelesen. „--all“ liest jeden Schritt.</translation>
    </message>
    <message>
        <source>To resume from it: %1</source>
        <translation>Um dort fortzusetzen: %1</translation>
    </message>
    <message>
        <source>Read every step of a long run, and not a sample</source>
        <translation>Jeden Schritt eines langen Laufs lesen statt einer Stichprobe</translation>
    </message>
    <message>
        <source>Reading the steps</source>
        <translation>Schritte werden gelesen</translation>
    </message>
    <message>
        <source>%1 is no training folder, numbered Keras file or numbered export, so it has no steps.</source>
        <translation>%1 ist kein Trainingsordner, keine nummerierte Keras-Datei und kein nummerierter Export und hat daher keine Schritte.</translation>
    </message>
    <message>
        <source>Find where a training run diverged, and its last sound step</source>
        <translation>Finden, wo ein Trainingslauf divergiert ist, und seinen letzten gesunden Schritt</translation>
    </message>
    <message>
        <source>“%1” is not error, warning or note</source>
        <translation>„%1“ ist weder error noch warning noch note</translation>
    </message>
    <message>
        <source>A backslash before a closing quotation mark has joined several arguments: %1. Leave it out.</source>
        <translation>Ein Backslash vor einem schließenden Anführungszeichen hat mehrere Argumente verbunden: %1. Lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>PATH is a folder, a checkpoint prefix, any file of a model, a Keras file, a pickle, an archive, or the gs:// or s3:// URL of any of these.
Exit status: 0, nothing wrong; 1, the model has an error; 2, the command could not run.</source>
        <translation>PATH ist ein Ordner, ein Checkpoint-Präfix, eine beliebige Datei eines Modells, eine Keras-Datei, ein Pickle, ein Archiv oder jeweils die gs://- oder s3://-URL dazu.
Exit-Status: 0 alles in Ordnung; 1 das Modell hat einen Fehler; 2 der Befehl war nicht ausführbar.</translation>
    </message>
    <message>
        <source>The new folder for the copy, or a new gs:// or s3:// prefix</source>
        <translation>Der neue Ordner für die Kopie oder ein neues gs://- oder s3://-Präfix</translation>
    </message>
</context>
<context>
    <name>cloud</name>
    <message>
        <source>You are not signed in to reach %1 (%2).</source>
        <translation>Sie sind für den Zugriff auf %1 nicht angemeldet (%2).</translation>
    </message>
    <message>
        <source>Access to %1 was denied (%2).</source>
        <translation>Der Zugriff auf %1 wurde verweigert (%2).</translation>
    </message>
    <message>
        <source>There is no bucket called “%1”.</source>
        <translation>Es gibt keinen Bucket namens „%1“.</translation>
    </message>
    <message>
        <source>%1 was replaced or deleted while it was being read.</source>
        <translation>%1 wurde während des Lesens ersetzt oder gelöscht.</translation>
    </message>
    <message>
        <source>Run “gcloud auth application-default login”, or set GOOGLE_APPLICATION_CREDENTIALS to a key file. On a Google Cloud machine, set SAVELENS_USE_METADATA_SERVER=1 to use its own account.</source>
        <translation>Führen Sie „gcloud auth application-default login“ aus oder setzen Sie GOOGLE_APPLICATION_CREDENTIALS auf eine Schlüsseldatei. Setzen Sie auf einem Google-Cloud-Rechner SAVELENS_USE_METADATA_SERVER=1, um dessen eigenes Konto zu verwenden.</translation>
    </message>
    <message>
        <source>Ask for the role Storage Object Viewer on the bucket, or sign in with an account that has it.</source>
        <translation>Bitten Sie um die Rolle „Storage Object Viewer“ für den Bucket oder melden Sie sich mit einem Konto an, das sie hat.</translation>
    </message>
    <message>
        <source>There is no such bucket</source>
        <translation>Diesen Bucket gibt es nicht</translation>
    </message>
    <message>
        <source>Check the network and any proxy, and open the model again.</source>
        <translation>Prüfen Sie das Netzwerk und gegebenenfalls den Proxy, und öffnen Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>A file was replaced while it was open</source>
        <translation>Eine Datei wurde ersetzt, während sie geöffnet war</translation>
    </message>
    <message>
        <source>Open the model again. If a job is still saving there, open a step that it has finished.</source>
        <translation>Öffnen Sie das Modell erneut. Speichert dort noch ein Job, öffnen Sie einen Schritt, den er abgeschlossen hat.</translation>
    </message>
    <message>
        <source>%3 refused a request for %1 (%2).</source>
        <translation>%3 hat eine Anfrage für %1 abgelehnt (%2).</translation>
    </message>
    <message>
        <source>%3 could not be reached for %1 (%2).</source>
        <translation>%3 war für %1 nicht erreichbar (%2).</translation>
    </message>
    <message>
        <source>This account is not allowed to read the bucket</source>
        <translation>Dieses Konto darf den Bucket nicht lesen</translation>
    </message>
    <message>
        <source>The message gives the reason. An object encrypted with a customer-supplied key must first be downloaded with that key.</source>
        <translation>Der Grund steht in der Meldung. Ein Objekt, das mit einem eigenen Schlüssel verschlüsselt ist, müssen Sie zuerst mit diesem Schlüssel herunterladen.</translation>
    </message>
    <message>
        <source>This does not indicate a problem with the model.</source>
        <translation>Das deutet nicht auf ein Problem des Modells hin.</translation>
    </message>
    <message>
        <source>The bucket requires credentials</source>
        <translation>Der Bucket verlangt Anmeldedaten</translation>
    </message>
    <message>
        <source>Sign in with the gcloud or the aws command, or set their usual variables.</source>
        <translation>Melden Sie sich mit dem Befehl gcloud oder aws an, oder setzen Sie deren übliche Variablen.</translation>
    </message>
    <message>
        <source>Ask for the right to list and read its objects, or sign in with an account that has it.</source>
        <translation>Bitten Sie um das Recht, seine Objekte aufzulisten und zu lesen, oder melden Sie sich mit einem Konto an, das es hat.</translation>
    </message>
    <message>
        <source>The bucket refused the request</source>
        <translation>Der Bucket hat die Anfrage abgelehnt</translation>
    </message>
    <message>
        <source>Check the name after gs:// or s3://.</source>
        <translation>Prüfen Sie den Namen nach gs:// oder s3://.</translation>
    </message>
    <message>
        <source>The bucket cannot be reached</source>
        <translation>Der Bucket ist nicht erreichbar</translation>
    </message>
    <message>
        <source>Run “aws configure” or “aws sso login”, or set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. On an AWS machine, set SAVELENS_USE_METADATA_SERVER=1 to use its own role.</source>
        <translation>Führen Sie „aws configure“ oder „aws sso login“ aus, oder setzen Sie AWS_PROFILE oder AWS_ACCESS_KEY_ID und AWS_SECRET_ACCESS_KEY. Setzen Sie auf einem AWS-Rechner SAVELENS_USE_METADATA_SERVER=1, um seine eigene Rolle zu verwenden.</translation>
    </message>
    <message>
        <source>Ask for s3:ListBucket and s3:GetObject on the bucket, or choose a profile that has them.</source>
        <translation>Bitten Sie um s3:ListBucket und s3:GetObject für den Bucket, oder wählen Sie ein Profil, das diese Rechte hat.</translation>
    </message>
</context>
<context>
    <name>compare</name>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 only in A</source>
        <translation>%1 nur in A</translation>
    </message>
    <message>
        <source>%1 only in B</source>
        <translation>%1 nur in B</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 unlesbar</translation>
    </message>
    <message>
        <source>No tensors were compared.</source>
        <translation>Es wurden keine Tensoren verglichen.</translation>
    </message>
    <message>
        <source>Tensors: %1.</source>
        <translation>Tensoren: %1.</translation>
    </message>
    <message>
        <source>Only one of them has a graph.</source>
        <translation>Nur eines von beiden hat einen Graphen.</translation>
    </message>
    <message>
        <source>The graphs are the same.</source>
        <translation>Die Graphen sind gleich.</translation>
    </message>
    <message>
        <source>The graphs have %1 difference.</source>
        <translation>Die Graphen haben %1 Unterschied.</translation>
    </message>
    <message>
        <source>The graphs have %1 differences.</source>
        <translation>Die Graphen haben %1 Unterschiede.</translation>
    </message>
    <message>
        <source>moved to %1</source>
        <translation>verschoben nach %1</translation>
    </message>
    <message>
        <source>only in A</source>
        <translation>nur in A</translation>
    </message>
    <message>
        <source>only in B</source>
        <translation>nur in B</translation>
    </message>
    <message>
        <source>damaged or missing values</source>
        <translation>Werte beschädigt oder fehlend</translation>
    </message>
    <message>
        <source>values, %1 not finite</source>
        <translation>Werte, %1 nicht endlich</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>%1 cannot be compared.</source>
        <translation>%1 lässt sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>Heat map of the difference</source>
        <translation>Heatmap der Differenz</translation>
    </message>
    <message>
        <source>Any file of the model to compare with</source>
        <translation>Eine beliebige Datei des Vergleichsmodells</translation>
    </message>
    <message>
        <source>A is %1, and B is %2</source>
        <translation>A ist %1, B ist %2</translation>
    </message>
    <message>
        <source>What has changed?</source>
        <translation>Was hat sich geändert?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Steps, newest first. Click one to compare with it</source>
        <translation>Schritte, neueste zuerst. Zum Vergleichen anklicken</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (geöffnet)</translation>
    </message>
    <message>
        <source>Choose a second model, or drop it on the window, to see which variables, values, nodes and signatures differ.</source>
        <translation>Wählen Sie ein zweites Modell oder ziehen Sie es auf das Fenster, um zu sehen, welche Variablen, Werte, Knoten und Signaturen sich unterscheiden.</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>%1 of %2 values</source>
        <translation>%1 von %2 Werten</translation>
    </message>
    <message>
        <source>Same values</source>
        <translation>Gleiche Werte</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Show it in the graph</source>
        <translation>Im Graphen anzeigen</translation>
    </message>
    <message>
        <source>asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>%1 identical</source>
        <translation>%1 gleich</translation>
    </message>
    <message>
        <source>%1 weight did not change.</source>
        <translation>%1 Gewicht hat sich nicht geändert.</translation>
    </message>
    <message>
        <source>%1 weights did not change.</source>
        <translation>%1 Gewichte haben sich nicht geändert.</translation>
    </message>
    <message>
        <source>did not change</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>Max diff</source>
        <translation>Max. Diff.</translation>
    </message>
    <message>
        <source>Rel. diff</source>
        <translation>Rel. Diff.</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>Other weights changed, but this one did not. It is frozen, or no gradient reaches it.</source>
        <translation>Andere Gewichte haben sich geändert, dieses nicht. Es ist eingefroren, oder kein Gradient erreicht es.</translation>
    </message>
    <message>
        <source>values differ</source>
        <translation>andere Werte</translation>
    </message>
    <message>
        <source>%1 renamed or transposed</source>
        <translation>%1 umbenannt oder transponiert</translation>
    </message>
    <message>
        <source>%1 within the tolerance</source>
        <translation>%1 innerhalb der Toleranz</translation>
    </message>
    <message>
        <source>A graph of layers cannot be compared with one of ops.</source>
        <translation>Ein Graph aus Schichten lässt sich nicht mit einem aus Ops vergleichen.</translation>
    </message>
    <message>
        <source>transposed</source>
        <translation>transponiert</translation>
    </message>
    <message>
        <source>transposed, as %1</source>
        <translation>transponiert, als %1</translation>
    </message>
    <message>
        <source>Include what only saves and restores</source>
        <translation>Einbeziehen, was nur speichert und wiederherstellt</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
</context>
<context>
    <name>cut</name>
    <message>
        <source>%1 gives no such tensor.</source>
        <translation>%1 liefert keinen solchen Tensor.</translation>
    </message>
    <message>
        <source>The type of %1 is not known, so the graph cannot be cut there.</source>
        <translation>Der Typ von %1 ist unbekannt, daher lässt sich der Graph dort nicht schneiden.</translation>
    </message>
    <message>
        <source>%1 is a handle, which cannot be fed or fetched.</source>
        <translation>%1 ist ein Handle, das sich weder einspeisen noch abrufen lässt.</translation>
    </message>
    <message>
        <source>%1 is %2, and only a scalar can be given a value.</source>
        <translation>%1 ist %2, und nur ein Skalar kann einen Wert erhalten.</translation>
    </message>
    <message>
        <source>%1 has layers, and no TensorFlow graph to cut. Export it from Keras first, with model.export().</source>
        <translation>%1 hat Layer, aber keinen TensorFlow-Graphen zum Zuschneiden. Exportieren Sie es zuerst aus Keras, mit model.export().</translation>
    </message>
    <message>
        <source>%1 has no graph to cut. A TensorFlow 1 checkpoint needs its .meta file.</source>
        <translation>%1 hat keinen Graphen zum Zuschneiden. Ein Checkpoint von TensorFlow 1 braucht seine .meta-Datei.</translation>
    </message>
    <message>
        <source>“%1” is a keyword of Python, so it cannot be the key of an input. Choose another.</source>
        <translation>„%1“ ist ein Schlüsselwort von Python und kann daher nicht Schlüssel einer Eingabe sein. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The network needs the asset %1, which is missing.</source>
        <translation>Das Netz braucht das Asset %1, das fehlt.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a signature.</source>
        <translation>„%1“ kann nicht der Name einer Signatur sein.</translation>
    </message>
    <message>
        <source>Keep the %1 node that the outputs need.</source>
        <translation>%1 Knoten behalten, den die Ausgaben brauchen.</translation>
    </message>
    <message>
        <source>Keep the %1 nodes that the outputs need.</source>
        <translation>Die %1 Knoten behalten, die die Ausgaben brauchen.</translation>
    </message>
    <message>
        <source>Clear all devices.</source>
        <translation>Alle Geräteangaben entfernen.</translation>
    </message>
    <message>
        <source>Write the network as a frozen graph.</source>
        <translation>Das Netz als eingefrorenen Graphen schreiben.</translation>
    </message>
    <message>
        <source>Write the network as a SavedModel.</source>
        <translation>Das Netz als SavedModel schreiben.</translation>
    </message>
    <message>
        <source>The graph lacks the node of the output %1.</source>
        <translation>Dem Graphen fehlt der Knoten der Ausgabe %1.</translation>
    </message>
    <message>
        <source>%1 has no signature, and no likely output. Name the outputs.</source>
        <translation>%1 hat keine Signatur und keine wahrscheinliche Ausgabe. Nennen Sie die Ausgaben.</translation>
    </message>
    <message>
        <source>The key %1 is given twice.</source>
        <translation>Der Schlüssel %1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>%1 has no node %2.</source>
        <translation>%1 hat keinen Knoten %2.</translation>
    </message>
    <message>
        <source>Similar names: %1.</source>
        <translation>Ähnliche Namen: %1.</translation>
    </message>
    <message>
        <source>%1 lies in a loop, a branch or a compiled function, which cannot be cut open.</source>
        <translation>%1 liegt in einer Schleife, einem Zweig oder einer kompilierten Funktion, die sich nicht aufschneiden lassen.</translation>
    </message>
    <message>
        <source>The network asks %1 which branch was taken, so that choice must stay an input.</source>
        <translation>Das Netz fragt %1, welcher Zweig genommen wurde, daher muss diese Wahl eine Eingabe bleiben.</translation>
    </message>
    <message>
        <source>%1 lies in a branch that is never taken.</source>
        <translation>%1 liegt in einem Zweig, der nie genommen wird.</translation>
    </message>
    <message>
        <source>%1 changes the variable %2, and a frozen graph keeps no state. Write a SavedModel.</source>
        <translation>%1 ändert die Variable %2, und ein eingefrorener Graph hat keinen Zustand. Schreiben Sie ein SavedModel.</translation>
    </message>
    <message>
        <source>%1 needs %2 as a variable, and cannot take a constant. Write a SavedModel.</source>
        <translation>%1 braucht %2 als Variable und nimmt keine Konstante. Schreiben Sie ein SavedModel.</translation>
    </message>
    <message>
        <source>%1 is filled from the placeholder %2, which no loader feeds.</source>
        <translation>%1 wird aus dem Platzhalter %2 gefüllt, dem kein Loader einen Wert gibt.</translation>
    </message>
    <message>
        <source>The checkpoint has no value for %1.</source>
        <translation>Der Checkpoint hat keinen Wert für %1.</translation>
    </message>
    <message>
        <source>The network needs the asset %1, and a frozen graph cannot carry files. Write a SavedModel.</source>
        <translation>Das Netz braucht das Asset %1, und ein eingefrorener Graph kann keine Dateien mitführen. Schreiben Sie ein SavedModel.</translation>
    </message>
    <message>
        <source>The table %1 can change, and a frozen graph keeps no state. Write a SavedModel.</source>
        <translation>Die Tabelle %1 kann sich ändern, und ein eingefrorener Graph hat keinen Zustand. Schreiben Sie ein SavedModel.</translation>
    </message>
    <message>
        <source>The outputs do not depend on the input %1.</source>
        <translation>Die Ausgaben hängen nicht von der Eingabe %1 ab.</translation>
    </message>
    <message>
        <source>%1 takes %2, which the graph does not have.</source>
        <translation>%1 nimmt %2, was der Graph nicht hat.</translation>
    </message>
    <message>
        <source>The cut leaves %1 unfed. Make each an input, give it a value, or cut below it.</source>
        <translation>Der Schnitt lässt %1 ohne Wert. Machen Sie jedes zur Eingabe, geben Sie ihm einen Wert, oder schneiden Sie dahinter.</translation>
    </message>
    <message>
        <source>Drop %1 update that only training needs.</source>
        <translation>%1 Aktualisierung entfernen, die nur das Training braucht.</translation>
    </message>
    <message>
        <source>Drop %1 updates that only training needs.</source>
        <translation>%1 Aktualisierungen entfernen, die nur das Training braucht.</translation>
    </message>
    <message>
        <source>The network needs the variables %1, and there is no checkpoint with their values.</source>
        <translation>Das Netz braucht die Variablen %1, und es gibt keinen Checkpoint mit ihren Werten.</translation>
    </message>
    <message>
        <source>The checkpoint has no value that fits %1.</source>
        <translation>Der Checkpoint hat keinen Wert, der zu %1 passt.</translation>
    </message>
    <message>
        <source>Turn %1 variable into a constant.</source>
        <translation>%1 Variable zur Konstante machen.</translation>
    </message>
    <message>
        <source>Turn %1 variables into constants.</source>
        <translation>%1 Variablen zu Konstanten machen.</translation>
    </message>
    <message>
        <source>The graph would take %1, and TensorFlow reads none past 2 GiB.</source>
        <translation>Der Graph bräuchte %1, und TensorFlow liest keinen über 2 GiB.</translation>
    </message>
    <message>
        <source>Write a SavedModel, which keeps its variables apart.</source>
        <translation>Schreiben Sie ein SavedModel, das seine Variablen getrennt hält.</translation>
    </message>
    <message>
        <source>The cut was cancelled.</source>
        <translation>Der Schnitt wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 is of the type %2, and cannot be set to “%3”.</source>
        <translation>%1 hat den Typ %2 und lässt sich nicht auf „%3“ setzen.</translation>
    </message>
    <message>
        <source>Nothing in the graph fills the table %1.</source>
        <translation>Nichts im Graphen füllt die Tabelle %1.</translation>
    </message>
</context>
<context>
    <name>details</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>Oberste Ebene</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Name scope</source>
        <translation>Name-Scope</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Custom gradient</source>
        <translation>Custom Gradient</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Byte</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Was nicht stimmt</translation>
    </message>
    <message>
        <source>TensorFlow said</source>
        <translation>TensorFlow meldete</translation>
    </message>
    <message>
        <source>TensorFlow would say</source>
        <translation>TensorFlow würde melden</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Preview the repair…</source>
        <translation>Reparaturvorschau…</translation>
    </message>
    <message>
        <source>Intact (%1)</source>
        <translation>Intakt (%1)</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Ops</source>
        <translation>Ops</translation>
    </message>
    <message>
        <source>Called by (%1)</source>
        <translation>Aufgerufen von (%1)</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Arguments (%1)</source>
        <translation>Argumente (%1)</translation>
    </message>
    <message>
        <source>Results (%1)</source>
        <translation>Ergebnisse (%1)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Inputs (%1)</source>
        <translation>Eingaben (%1)</translation>
    </message>
    <message>
        <source>Outputs (%1)</source>
        <translation>Ausgaben (%1)</translation>
    </message>
    <message>
        <source>Registered as</source>
        <translation>Registriert als</translation>
    </message>
    <message>
        <source>Gradient of</source>
        <translation>Gradient von</translation>
    </message>
    <message>
        <source>Used by (%1)</source>
        <translation>Verwendet von (%1)</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>any device</source>
        <translation>beliebiges Gerät</translation>
    </message>
    <message>
        <source>Placed on</source>
        <translation>Platziert auf</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>none for its types</source>
        <translation>keine für seine Typen</translation>
    </message>
    <message>
        <source>not in the graph</source>
        <translation>nicht im Graphen</translation>
    </message>
    <message>
        <source>argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Op</source>
        <translation>Op</translation>
    </message>
    <message>
        <source>In function</source>
        <translation>In Funktion</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>Gespeichert als</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>The first %1</source>
        <translation>Die ersten %1</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Packed in</source>
        <translation>Verpackt in</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Erstellt mit</translation>
    </message>
    <message>
        <source>%1 function</source>
        <translation>%1 Funktion</translation>
    </message>
    <message>
        <source>%1 functions</source>
        <translation>%1 Funktionen</translation>
    </message>
    <message>
        <source>In the bucket</source>
        <translation>Im Bucket</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>Auf Datenträger</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>Die Datei fehlt.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Name in code</source>
        <translation>Name im Code</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Slices</translation>
    </message>
    <message>
        <source>Stored in</source>
        <translation>Liegt in</translation>
    </message>
    <message>
        <source>Show all the values</source>
        <translation>Alle Werte anzeigen</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>Größte zuerst</translation>
    </message>
    <message>
        <source>Select a variable, a node or a finding to see its details here.</source>
        <translation>Wählen Sie eine Variable, einen Knoten oder einen Befund, um hier mehr darüber zu lesen.</translation>
    </message>
    <message>
        <source>Affects (%1)</source>
        <translation>Betrifft (%1)</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>This is the part of the graph that could be read.</source>
        <translation>So viel ließ sich vom Graphen lesen.</translation>
    </message>
    <message>
        <source>These nodes request no device, so TensorFlow chooses one.</source>
        <translation>Diese Knoten verlangen kein Gerät, daher wählt TensorFlow eines.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Verlangt</translation>
    </message>
    <message>
        <source>Expected path</source>
        <translation>Erwarteter Pfad</translation>
    </message>
    <message>
        <source>In the module of</source>
        <translation>Im Modul von</translation>
    </message>
    <message>
        <source>It could not be read.</source>
        <translation>Es konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Custom calls</source>
        <translation>Custom Calls</translation>
    </message>
    <message>
        <source>The nodes that the picture has in this box</source>
        <translation>Die Knoten, die das Bild in diesem Kasten hat</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>Ausgabe %1</translation>
    </message>
    <message>
        <source>Resume from the last sound step…</source>
        <translation>Beim letzten gesunden Schritt fortsetzen…</translation>
    </message>
</context>
<context>
    <name>devices</name>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Their size</source>
        <translation>Ihre Größe</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>nicht vermerkt</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transfers</translation>
    </message>
    <message>
        <source>No tensor goes from one device to another.</source>
        <translation>Kein Tensor geht von einem Gerät zu einem anderen.</translation>
    </message>
    <message>
        <source>Transfers, if every node runs</source>
        <translation>Transfers, wenn jeder Knoten läuft</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>The top level, as placed by %1.</source>
        <translation>Die oberste Ebene, platziert für %1.</translation>
    </message>
    <message>
        <source>Node placement</source>
        <translation>Platzierung der Knoten</translation>
    </message>
    <message>
        <source>Requested devices, including functions</source>
        <translation>Verlangte Geräte, Funktionen eingeschlossen</translation>
    </message>
    <message>
        <source>The graph is incomplete, so it cannot be placed.</source>
        <translation>Der Graph ist unvollständig und lässt sich daher nicht platzieren.</translation>
    </message>
</context>
<context>
    <name>drop</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Abgleichen</translation>
    </message>
    <message>
        <source>Will the open checkpoint restore into it?</source>
        <translation>Lässt sich der geöffnete Checkpoint darin wiederherstellen?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>What differs from the open model?</source>
        <translation>Was ist anders als im geöffneten Modell?</translation>
    </message>
    <message>
        <source>in a new tab</source>
        <translation>in einem neuen Tab</translation>
    </message>
</context>
<context>
    <name>explain</name>
    <message>
        <source>The checkpoint has no %1.</source>
        <translation>Der Checkpoint enthält %1 nicht.</translation>
    </message>
    <message>
        <source>The number %1 is the checksum of %2.</source>
        <translation>Die Zahl %1 ist die Prüfsumme von %2.</translation>
    </message>
    <message>
        <source>Pass the weights as tf.Variable arguments, and do not close over them. If you need no gradients, save with tf.saved_model.SaveOptions(experimental_custom_gradients=False), or convert with jax2tf.convert(f, with_gradient=False).</source>
        <translation>Übergeben Sie die Gewichte als tf.Variable-Argumente statt über eine Closure. Wenn Sie keine Gradienten brauchen, speichern Sie mit tf.saved_model.SaveOptions(experimental_custom_gradients=False) oder konvertieren Sie mit jax2tf.convert(f, with_gradient=False).</translation>
    </message>
    <message>
        <source>A block of the checkpoint&apos;s index is damaged.</source>
        <translation>Ein Block im Index des Checkpoints ist beschädigt.</translation>
    </message>
    <message>
        <source>The text begins with a byte order mark, or is UTF-16.</source>
        <translation>Der Text beginnt mit einer Byte Order Mark oder ist UTF-16.</translation>
    </message>
    <message>
        <source>A text protobuf does not parse.</source>
        <translation>Ein Text-Protobuf lässt sich nicht parsen.</translation>
    </message>
    <message>
        <source>A binary file was read as text. TensorFlow also tries that when a .meta does not parse as binary.</source>
        <translation>Eine Binärdatei wurde als Text gelesen. Das versucht TensorFlow auch, wenn sich eine .meta-Datei nicht binär parsen lässt.</translation>
    </message>
    <message>
        <source>Call the model on some data, or call its build(), and then load the weights.</source>
        <translation>Rufen Sie das Modell mit Daten oder sein build() auf, und laden Sie dann die Gewichte.</translation>
    </message>
    <message>
        <source>End the name in .weights.h5. For a TensorFlow checkpoint, use tf.train.Checkpoint.</source>
        <translation>Lassen Sie den Namen auf .weights.h5 enden. Verwenden Sie für einen TensorFlow-Checkpoint tf.train.Checkpoint.</translation>
    </message>
    <message>
        <source>A device&apos;s name is not of the form /device:GPU:0.</source>
        <translation>Ein Gerätename entspricht nicht dem Schema /device:GPU:0.</translation>
    </message>
    <message>
        <source>Create the Saver outside tf.device, and leave the nodes under save/ on the CPU. Or load with allow_soft_placement=True, or with clear_devices=True.</source>
        <translation>Erzeugen Sie den Saver außerhalb von tf.device und lassen Sie die Knoten unter save/ auf der CPU. Oder laden Sie mit allow_soft_placement=True oder mit clear_devices=True.</translation>
    </message>
    <message>
        <source>Load it in a TensorFlow that is at least as new as the JAX that exported it.</source>
        <translation>Laden Sie es in einem TensorFlow, das mindestens so neu ist wie das JAX, das es exportiert hat.</translation>
    </message>
    <message>
        <source>The graph calls a Python function, which was not saved with it.</source>
        <translation>Der Graph ruft eine Python-Funktion auf, die nicht mitgespeichert wurde.</translation>
    </message>
    <message>
        <source>The function was converted with with_gradient=False.</source>
        <translation>Die Funktion wurde mit with_gradient=False konvertiert.</translation>
    </message>
    <message>
        <source>Convert it with with_gradient=True, and pass its weights as variables.</source>
        <translation>Konvertieren Sie sie mit with_gradient=True und übergeben Sie ihre Gewichte als Variablen.</translation>
    </message>
    <message>
        <source>Create the Saver after the model, in the same graph. To load a saved graph, use the Saver that import_meta_graph returns.</source>
        <translation>Erzeugen Sie den Saver nach dem Modell, im selben Graphen. Verwenden Sie zum Laden eines gespeicherten Graphen den Saver, den import_meta_graph zurückgibt.</translation>
    </message>
    <message>
        <source>_CHECKPOINTABLE_OBJECT_GRAPH is missing from every name-based checkpoint. TensorFlow looks for it only after the real failure.</source>
        <translation>_CHECKPOINTABLE_OBJECT_GRAPH fehlt in jedem namensbasierten Checkpoint. TensorFlow sucht erst nach dem eigentlichen Fehler danach.</translation>
    </message>
    <message>
        <source>Change the call. No file is at fault.</source>
        <translation>Ändern Sie den Aufruf. An den Dateien liegt es nicht.</translation>
    </message>
    <message>
        <source>Confirmed in the files</source>
        <translation>In den Dateien bestätigt</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Was nicht stimmt</translation>
    </message>
    <message>
        <source>Show it in the model</source>
        <translation>Im Modell anzeigen</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Fehler erklären</translation>
    </message>
    <message>
        <source>Paste the error here, with its traceback.</source>
        <translation>Fügen Sie hier den Fehler samt Traceback ein.</translation>
    </message>
    <message>
        <source>The error log</source>
        <translation>Das Fehlerlog</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Only the last %1 of the log were read.</source>
        <translation>Nur die letzten %1 des Logs wurden gelesen.</translation>
    </message>
    <message>
        <source>The model is intact, but it is inside %1. Export it, and load the copy in TensorFlow.</source>
        <translation>Das Modell ist intakt, steckt aber in %1. Exportieren Sie es und geben Sie TensorFlow die Kopie.</translation>
    </message>
    <message>
        <source>%1 uses %2, which TensorFlow %3 supports. The file is intact; the TensorFlow that read it is too old.</source>
        <translation>%1 verwendet %2, was TensorFlow %3 kennt. Die Datei ist intakt; das TensorFlow, das sie gelesen hat, ist zu alt.</translation>
    </message>
    <message>
        <source>Load it in a newer TensorFlow.</source>
        <translation>Laden Sie das Modell in einem neueren TensorFlow.</translation>
    </message>
    <message>
        <source>Load it in %1, which wrote it, or a newer release.</source>
        <translation>Laden Sie das Modell in %1, womit es erstellt wurde, oder in einer neueren Version.</translation>
    </message>
    <message>
        <source>Use its full key: %1.</source>
        <translation>Geben Sie den ganzen Schlüssel an: %1.</translation>
    </message>
    <message>
        <source>That key is optimizer state: the checkpoint was saved without an optimizer, or with a different one.</source>
        <translation>Das ist Optimizer-Zustand: Gespeichert wurde ohne Optimizer oder mit einem anderen.</translation>
    </message>
    <message>
        <source>The closest key is %1. Match the checkpoint to your model to see all the keys that differ, and to rename them.</source>
        <translation>Der ähnlichste Name darin ist %1. Gleichen Sie ihn mit Ihrem Modell ab, um alle abweichenden Namen zu sehen und sie umzubenennen.</translation>
    </message>
    <message>
        <source>%1. This causes the same error message.</source>
        <translation>%1. Das führt zur selben Meldung.</translation>
    </message>
    <message>
        <source>The log %1 is longer than %2. Pass only its end, for example with “tail”.</source>
        <translation>Das Log %1 ist länger als %2. Geben Sie nur sein Ende an, etwa mit „tail“.</translation>
    </message>
    <message>
        <source>The graph exceeded protobuf&apos;s limit of 2 GiB while it was being saved. Weights that a function closes over become constants, and a custom gradient stores them again. The save wrote nothing, so there is no file to open; any export in that folder is from an earlier save.</source>
        <translation>Der Graph hat beim Speichern das Protobuf-Limit von 2 GiB überschritten. Gewichte in der Closure einer Funktion werden zu Konstanten, und ein Custom Gradient speichert sie noch einmal. Es wurde nichts geschrieben, also gibt es keine Datei zum Öffnen; ein Export in diesem Ordner stammt von einem früheren Speichern.</translation>
    </message>
    <message>
        <source>The file contains bfloat16 weights, which Keras writes to HDF5 but cannot read back.</source>
        <translation>Die Datei enthält bfloat16-Gewichte, die Keras in HDF5 schreibt, aber nicht wieder liest.</translation>
    </message>
    <message>
        <source>Keras 2.10 or earlier pickled the model on Windows, with backslashes in its file names, so unpickling finds the graph but not the weights. No values are lost: open the pickle in Savelens and export it as a SavedModel.</source>
        <translation>Keras 2.10 oder älter hat das Modell unter Windows gepickelt, unter Namen mit Backslash. Das Unpickling findet daher den Graphen, aber nicht die Gewichte. Kein Wert ist verloren: Öffnen Sie das Pickle in Savelens und exportieren Sie es als SavedModel.</translation>
    </message>
    <message>
        <source>The file that was read as a checkpoint index is empty or almost empty.</source>
        <translation>Die Datei, die als Index eines Checkpoints gelesen wurde, ist so gut wie leer.</translation>
    </message>
    <message>
        <source>The path ends in .index. TensorFlow then reads the index as a V1 checkpoint and finds no tensors in it.</source>
        <translation>Der Pfad endet auf .index. TensorFlow liest den Index dann als V1-Checkpoint und findet darin keinen Tensor.</translation>
    </message>
    <message>
        <source>Put the SavedModel in a numbered folder, such as models/digits/1, and use models/digits as the base path.</source>
        <translation>Legen Sie das SavedModel in einen Ordner mit einer Zahl als Namen, etwa models/digits/1, und geben Sie models/digits als Basispfad an.</translation>
    </message>
    <message>
        <source>The only graph in saved_model.pb has no tags, which happens when a frozen graph is given that name.</source>
        <translation>Der einzige Graph in saved_model.pb hat gar keine Tags, wie bei einem eingefrorenen Graphen, der so benannt wurde.</translation>
    </message>
    <message>
        <source>No graph in saved_model.pb has the requested tags. A frozen graph given that name has no tags at all.</source>
        <translation>Kein Graph in saved_model.pb hat die verlangten Tags. Ein eingefrorener Graph unter diesem Namen hat gar keine Tags.</translation>
    </message>
    <message>
        <source>A saved tensor has a different shape from the variable that it is restored into.</source>
        <translation>Ein gespeicherter Tensor hat eine andere Form als die Variable, in die er gehört.</translation>
    </message>
    <message>
        <source>The file and the model have a different number of layers with weights.</source>
        <translation>Die Datei hat eine andere Anzahl von Layern mit Gewichten als das Modell.</translation>
    </message>
    <message>
        <source>The weights in the file do not match the model&apos;s layers.</source>
        <translation>Die Gewichte in der Datei gehören nicht zu den Layern des Modells.</translation>
    </message>
    <message>
        <source>The checkpoint has slot variables from a legacy optimizer, which the optimizers of Keras 2.11 and later reject.</source>
        <translation>Der Checkpoint hat die Slots eines Legacy-Optimizers, die die Optimizer ab Keras 2.11 ablehnen.</translation>
    </message>
    <message>
        <source>The weights were loaded before the model had created its variables.</source>
        <translation>Die Gewichte wurden geladen, bevor das Modell Variablen dafür hatte.</translation>
    </message>
    <message>
        <source>Nodes that must be colocated request different devices.</source>
        <translation>Knoten, die sich ein Gerät teilen müssen, verlangen verschiedene.</translation>
    </message>
    <message>
        <source>A node requests a GPU, but it or a node colocated with it has no GPU kernel. The node that TensorFlow names is often not the real cause.</source>
        <translation>Ein Knoten verlangt eine GPU, und er oder ein an ihn gekoppelter Knoten hat dort keinen Kernel. Der Knoten, den TensorFlow nennt, ist oft nicht der Verursacher.</translation>
    </message>
    <message>
        <source>jax2tf wrote a module for a newer XLA than this TensorFlow includes.</source>
        <translation>jax2tf hat ein Modul für ein neueres XLA geschrieben, als dieses TensorFlow hat.</translation>
    </message>
    <message>
        <source>Nodes depend on each other in a cycle.</source>
        <translation>Knoten hängen zyklisch voneinander ab.</translation>
    </message>
    <message>
        <source>The function library refers to a function that it does not contain. There is rarely a real cycle.</source>
        <translation>Der Bibliothek fehlt eine Funktion, die darin genannt wird. Ein echter Zyklus ist es selten.</translation>
    </message>
    <message>
        <source>A saved tensor has a different type from the variable that it is restored into.</source>
        <translation>Ein gespeicherter Tensor hat einen anderen Typ als die Variable, in die er gehört.</translation>
    </message>
    <message>
        <source>The checkpoint has values that were never restored. That is harmless if they all belong to the optimizer.</source>
        <translation>Der Checkpoint hat Werte, die nie angefordert wurden. Gehören sie alle zum Optimizer, ist das harmlos.</translation>
    </message>
    <message>
        <source>The device ran out of memory. The restore test shows whether the variables alone fit.</source>
        <translation>Dem Gerät ist der Speicher ausgegangen. Der Wiederherstellungstest zeigt, ob die Variablen allein hineinpassen.</translation>
    </message>
    <message>
        <source>A value became NaN. Checkpoints saved after that contain it too; an earlier one may not.</source>
        <translation>Ein Wert wurde NaN. Die danach gespeicherten Checkpoints enthalten ihn auch, ein früherer vielleicht nicht.</translation>
    </message>
    <message>
        <source>The request to Cloud Storage had no valid credentials.</source>
        <translation>Cloud Storage wurde ohne gültige Anmeldedaten angefragt.</translation>
    </message>
    <message>
        <source>TensorFlow adds its hint about experimental_io_device whenever a file is not found. The error has nothing to do with devices.</source>
        <translation>TensorFlow ergänzt den Hinweis auf experimental_io_device bei jeder nicht gefundenen Datei. Mit Geräten hat der Fehler nichts zu tun.</translation>
    </message>
    <message>
        <source>The Saver prints “most likely due to a Variable name or other graph key” whenever a file or key is not found. Your graph is not the cause.</source>
        <translation>Der Saver meldet „most likely due to a Variable name or other graph key“ bei jeder Datei und jedem Schlüssel, die nicht gefunden werden. Ihr Graph ist nicht die Ursache.</translation>
    </message>
    <message>
        <source>The Saver prints “a mismatch between the current graph and the graph from the checkpoint” for every invalid-argument error. The checkpoint is not the cause.</source>
        <translation>Der Saver meldet „a mismatch between the current graph and the graph from the checkpoint“ bei jedem ungültigen Argument. Der Checkpoint ist nicht die Ursache.</translation>
    </message>
    <message>
        <source>You do not need a different restore operator.</source>
        <translation>Ein anderer Restore-Operator ist nicht nötig.</translation>
    </message>
    <message>
        <source>The most likely cause</source>
        <translation>Die wahrscheinlichste Ursache</translation>
    </message>
    <message>
        <source>Misleading hint</source>
        <translation>Irreführend</translation>
    </message>
    <message>
        <source>Other causes, most likely first</source>
        <translation>Andere Ursachen, wahrscheinlichste zuerst</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>Zur Bestätigung</translation>
    </message>
    <message>
        <source>A layer that overrides __call__ was saved as an operator, which has lost an input.</source>
        <translation>Eine Schicht, die __call__ überschreibt, wurde als Operator gespeichert, dem eine Eingabe fehlt.</translation>
    </message>
    <message>
        <source>Define call() in place of __call__(), and save again.</source>
        <translation>Definieren Sie call() statt __call__(), und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>keras_metadata.pb is cut off or damaged.</source>
        <translation>keras_metadata.pb ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>A layer needs a function of your own, which the loader was not given.</source>
        <translation>Eine Schicht braucht eine eigene Funktion, die dem Lader nicht übergeben wurde.</translation>
    </message>
    <message>
        <source>A function that XLA must compile has an op that XLA lacks.</source>
        <translation>Eine Funktion, die XLA kompilieren muss, hat eine Op, die XLA fehlt.</translation>
    </message>
    <message>
        <source>An op with its channels first runs on a CPU, whose kernel takes only channels last.</source>
        <translation>Eine Op mit den Kanälen zuerst läuft auf einer CPU, deren Kernel die Kanäle nur zuletzt annimmt.</translation>
    </message>
    <message>
        <source>%1 has no signatures.</source>
        <translation>%1 hat keine Signaturen.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 hat %2.</translation>
    </message>
    <message>
        <source>Keras %1 wrote %2.</source>
        <translation>%2 wurde von Keras %1 geschrieben.</translation>
    </message>
    <message>
        <source>%1 wrote %2.</source>
        <translation>%2 wurde von %1 geschrieben.</translation>
    </message>
    <message>
        <source>No node of %1 uses %2.</source>
        <translation>Kein Knoten von %1 verwendet %2.</translation>
    </message>
    <message>
        <source>The file has the node %1. So the program imported it under another prefix, or looked in another graph.</source>
        <translation>Die Datei enthält den Knoten %1. Das Programm hat ihn also unter einem anderen Präfix importiert oder in einem anderen Graphen gesucht.</translation>
    </message>
    <message>
        <source>Pass name=&quot;&quot; to import_graph_def(), which otherwise puts “import/” before every name.</source>
        <translation>Übergeben Sie name=&quot;&quot; an import_graph_def(), das sonst jedem Namen „import/“ voranstellt.</translation>
    </message>
    <message>
        <source>Put the name= that you gave import_graph_def() before %1, or nothing if that was empty.</source>
        <translation>Setzen Sie vor %1 den Wert, den Sie import_graph_def() als name= übergeben haben, oder nichts, falls er leer war.</translation>
    </message>
    <message>
        <source>%1 has no node %2.</source>
        <translation>%1 hat keinen Knoten %2.</translation>
    </message>
    <message>
        <source>Its placeholders are %1.</source>
        <translation>Die Platzhalter sind %1.</translation>
    </message>
    <message>
        <source>There is no signature %1.</source>
        <translation>Es gibt keine Signatur %1.</translation>
    </message>
    <message>
        <source>%1 is of the class %2, which some releases of Keras have, but not the one that read it.</source>
        <translation>%1 gehört zur Klasse %2, die es in manchen Keras-Versionen gibt, aber nicht in der, die die Datei gelesen hat.</translation>
    </message>
    <message>
        <source>Load it with the release that wrote it. If the class is your own, pass it in custom_objects.</source>
        <translation>Laden Sie das Modell mit der Version, die es geschrieben hat. Ist es Ihre eigene Klasse, übergeben Sie sie in custom_objects.</translation>
    </message>
    <message>
        <source>Load it with tf.saved_model.load(%1).</source>
        <translation>Laden Sie das Modell mit tf.saved_model.load(%1).</translation>
    </message>
    <message>
        <source>Build the model in code, and restore it from the prefix %1.</source>
        <translation>Bauen Sie das Modell im Code und stellen Sie es aus dem Präfix %1 wieder her.</translation>
    </message>
    <message>
        <source>Load it with tf.compat.v1.train.import_meta_graph(%1).</source>
        <translation>Laden Sie das Modell mit tf.compat.v1.train.import_meta_graph(%1).</translation>
    </message>
    <message>
        <source>Parse %1 as a GraphDef, and import it with tf.import_graph_def().</source>
        <translation>Parsen Sie %1 als GraphDef und importieren Sie es mit tf.import_graph_def().</translation>
    </message>
    <message>
        <source>Build the model in code, and call load_weights(%1).</source>
        <translation>Bauen Sie das Modell im Code und rufen Sie load_weights(%1) auf.</translation>
    </message>
    <message>
        <source>Load it with keras.models.load_model(%1), in a release as new as the one that wrote it.</source>
        <translation>Laden Sie das Modell mit keras.models.load_model(%1), in einer Version, die mindestens so neu ist wie die, die es geschrieben hat.</translation>
    </message>
    <message>
        <source>The model is intact. Its format is “%1”, and the call that failed reads only %2.</source>
        <translation>Das Modell ist intakt. Sein Format ist „%1“, und der fehlgeschlagene Aufruf liest nur %2.</translation>
    </message>
    <message>
        <source>The model is intact. TensorFlow was given %1, and the path to pass is %2.</source>
        <translation>Das Modell ist intakt. TensorFlow hat %1 erhalten; der richtige Pfad ist %2.</translation>
    </message>
    <message>
        <source>%1 is intact, and is the right kind of path for that call.</source>
        <translation>%1 ist intakt und die richtige Art von Pfad für diesen Aufruf.</translation>
    </message>
    <message>
        <source>SavedModels</source>
        <translation>SavedModels</translation>
    </message>
    <message>
        <source>checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>TFLite models</source>
        <translation>TFLite-Modelle</translation>
    </message>
    <message>
        <source>HDF5 files</source>
        <translation>HDF5-Dateien</translation>
    </message>
    <message>
        <source>%1 is an intact binary GraphDef.</source>
        <translation>%1 ist ein intaktes binäres GraphDef.</translation>
    </message>
    <message>
        <source>frozen graphs</source>
        <translation>eingefrorene Graphen</translation>
    </message>
    <message>
        <source>The graph is intact. It is in text form, and the program parsed it as binary.</source>
        <translation>Der Graph ist intakt. Er liegt in Textform vor, und das Programm hat ihn binär geparst.</translation>
    </message>
    <message>
        <source>Parse it with google.protobuf.text_format.Parse().</source>
        <translation>Parsen Sie ihn mit google.protobuf.text_format.Parse().</translation>
    </message>
    <message>
        <source>The format of %1 is “%2”, which Keras 3 does not load.</source>
        <translation>%1 hat das Format „%2“, das Keras 3 nicht lädt.</translation>
    </message>
    <message>
        <source>Build the model with tf_keras, and call load_weights() on the checkpoint&apos;s prefix.</source>
        <translation>Bauen Sie das Modell mit tf_keras und rufen Sie load_weights() mit dem Präfix des Checkpoints auf.</translation>
    </message>
    <message>
        <source>%1 is a name-based checkpoint, as TensorFlow 1 wrote them, and the program expects an object-based one.</source>
        <translation>%1 ist ein namensbasierter Checkpoint, wie TensorFlow 1 sie schrieb, und das Programm erwartet einen objektbasierten.</translation>
    </message>
    <message>
        <source>%1 is object-based, so the program did not open it by its prefix, which is %2.</source>
        <translation>%1 ist objektbasiert. Das Programm hat den Checkpoint also nicht über sein Präfix geöffnet, das %2 lautet.</translation>
    </message>
    <message>
        <source>The SavedModel lies directly in %1.</source>
        <translation>Das SavedModel liegt direkt in %1.</translation>
    </message>
    <message>
        <source>Use %1 as the base path.</source>
        <translation>Geben Sie %1 als Basispfad an.</translation>
    </message>
    <message>
        <source>%1 is intact here, and the program could not open %2. It ran in another folder, on another machine, or without permission to read the file.</source>
        <translation>%1 ist hier intakt, und das Programm konnte %2 nicht öffnen. Es lief in einem anderen Ordner, auf einem anderen Rechner oder ohne Leserecht für die Datei.</translation>
    </message>
    <message>
        <source>Give the program the absolute path.</source>
        <translation>Geben Sie dem Programm den absoluten Pfad.</translation>
    </message>
    <message>
        <source>%1 does have the key %2.</source>
        <translation>%1 enthält den Schlüssel %2 durchaus.</translation>
    </message>
    <message>
        <source>The other steps in its folder were not checked.</source>
        <translation>Die anderen Schritte im selben Ordner wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>No variable of %1 has the shape %2.</source>
        <translation>Keine Variable von %1 hat die Form %2.</translation>
    </message>
    <message>
        <source>%1 is the saved shape of %2.</source>
        <translation>%1 ist die gespeicherte Form von %2.</translation>
    </message>
    <message>
        <source>The number of layers with weights in %1 is %2, and not %3.</source>
        <translation>Die Anzahl der Layer mit Gewichten in %1 ist %2, nicht %3.</translation>
    </message>
    <message>
        <source>Those in the file are %1.</source>
        <translation>In der Datei sind es %1.</translation>
    </message>
    <message>
        <source>In these files, its values match that checksum.</source>
        <translation>In diesen Dateien passen seine Werte zu dieser Prüfsumme.</translation>
    </message>
    <message>
        <source>%1 has none of the faults that give this error.</source>
        <translation>%1 hat keinen der Defekte, die zu diesem Fehler führen.</translation>
    </message>
    <message>
        <source>So the program read other files, or these have changed since.</source>
        <translation>Das Programm hat also andere Dateien gelesen, oder diese haben sich seitdem geändert.</translation>
    </message>
    <message>
        <source>The files of %1 neither confirm this cause nor rule it out.</source>
        <translation>Die Dateien von %1 bestätigen diese Ursache nicht, schließen sie aber auch nicht aus.</translation>
    </message>
    <message>
        <source>This explains an earlier error in the log. The last one is not recognised.</source>
        <translation>Das erklärt einen früheren Fehler im Log. Der letzte wurde nicht erkannt.</translation>
    </message>
    <message>
        <source>The log is about %1, and %2 is another file.</source>
        <translation>Im Log geht es um %1, und %2 ist eine andere Datei.</translation>
    </message>
    <message>
        <source>Not recognised. Savelens recognises errors from saving, loading, restoring, serving and converting a model. If this is such an error, provide the whole log, or open the model.</source>
        <translation>Nicht erkannt. Savelens erkennt Fehler beim Speichern, Laden, Wiederherstellen, Bereitstellen und Konvertieren eines Modells. Ist dies ein solcher Fehler, geben Sie das ganze Log an oder öffnen Sie das Modell.</translation>
    </message>
    <message>
        <source>Not recognised.</source>
        <translation>Nicht erkannt.</translation>
    </message>
    <message>
        <source>The traceback shows only that the program failed while %1.</source>
        <translation>Der Traceback zeigt nur, dass das Programm beim %1 gescheitert ist.</translation>
    </message>
    <message>
        <source>Look at the last frame that is in your own code. A file that this call left may be incomplete.</source>
        <translation>Sehen Sie sich den letzten Frame an, der in Ihrem eigenen Code liegt. Eine Datei, die dieser Aufruf hinterlassen hat, kann unvollständig sein.</translation>
    </message>
    <message>
        <source>Drop the model on Savelens, or run “diagnose” on it, to see whether its files are at fault.</source>
        <translation>Ziehen Sie das Modell auf Savelens oder führen Sie „diagnose“ dafür aus, um zu sehen, ob es an seinen Dateien liegt.</translation>
    </message>
    <message>
        <source>%1 has a fault, which may or may not be the cause. “diagnose” describes it.</source>
        <translation>%1 hat einen Defekt, der die Ursache sein kann, aber nicht muss. „diagnose“ beschreibt ihn.</translation>
    </message>
    <message>
        <source>No error was found in %1, so compare the releases that wrote it and that read it.</source>
        <translation>In %1 wurde kein Fehler gefunden. Vergleichen Sie daher die schreibende und die lesende Version.</translation>
    </message>
    <message>
        <source>Other code can raise this error too, and the log does not show the call.</source>
        <translation>Auch anderer Code kann diesen Fehler auslösen, und das Log zeigt den Aufruf nicht.</translation>
    </message>
    <message>
        <source>saving a Keras model</source>
        <translation>Speichern eines Keras-Modells</translation>
    </message>
    <message>
        <source>loading a Keras model</source>
        <translation>Laden eines Keras-Modells</translation>
    </message>
    <message>
        <source>restoring a checkpoint</source>
        <translation>Wiederherstellen eines Checkpoints</translation>
    </message>
    <message>
        <source>importing a graph</source>
        <translation>Importieren eines Graphen</translation>
    </message>
    <message>
        <source>converting a model</source>
        <translation>Konvertieren eines Modells</translation>
    </message>
    <message>
        <source>writing a SavedModel</source>
        <translation>Schreiben eines SavedModels</translation>
    </message>
    <message>
        <source>using a TFLite model</source>
        <translation>Verwenden eines TFLite-Modells</translation>
    </message>
    <message>
        <source>freezing a graph</source>
        <translation>Einfrieren eines Graphen</translation>
    </message>
    <message>
        <source>unpickling a model</source>
        <translation>Entpickeln eines Modells</translation>
    </message>
    <message>
        <source>pickling or copying a model</source>
        <translation>Pickeln oder Kopieren eines Modells</translation>
    </message>
    <message>
        <source>loading weights into a model</source>
        <translation>Laden von Gewichten in ein Modell</translation>
    </message>
    <message>
        <source>saving a model&apos;s weights</source>
        <translation>Speichern der Gewichte eines Modells</translation>
    </message>
    <message>
        <source>loading a model from TensorFlow Hub</source>
        <translation>Laden eines Modells von TensorFlow Hub</translation>
    </message>
    <message>
        <source>loading a SavedModel</source>
        <translation>Laden eines SavedModels</translation>
    </message>
    <message>
        <source>saving a checkpoint</source>
        <translation>Speichern eines Checkpoints</translation>
    </message>
    <message>
        <source>Pass the prefix that the checkpoint&apos;s files share, without .index, .data or .meta, or use tf.train.latest_checkpoint(folder).</source>
        <translation>Übergeben Sie das gemeinsame Präfix der Checkpoint-Dateien, ohne .index, .data oder .meta, oder verwenden Sie tf.train.latest_checkpoint(folder).</translation>
    </message>
    <message>
        <source>Restore by prefix, or have “savelens-cli fix” write the file.</source>
        <translation>Stellen Sie über das Präfix wieder her, oder lassen Sie „savelens-cli fix“ die Datei schreiben.</translation>
    </message>
    <message>
        <source>A {type} tensor was saved in different slices from those that the restore requests, as happens with MaxShardSizePolicy or a partitioner. TensorFlow cannot join or split slices of that type. No values are lost.</source>
        <translation>Ein Tensor vom Typ {type} wurde in anderen Slices gespeichert, als die Wiederherstellung anfordert, etwa durch MaxShardSizePolicy oder einen Partitioner. TensorFlow kann Slices dieses Typs weder zusammenfügen noch teilen. Kein Wert ist verloren.</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to {path}, which is a folder. The checkpoint was saved with the folder itself as its prefix, so its files are named just .index and .data-…, and are hidden. No values are lost. This is not a bucket permissions problem.</source>
        <translation>Die Datei „checkpoint“ verweist auf {path}, einen Ordner. Der Checkpoint wurde mit dem Ordner selbst als Präfix gespeichert; seine Dateien heißen daher nur .index und .data-… und sind versteckt. Kein Wert ist verloren. An den Berechtigungen des Buckets liegt es nicht.</translation>
    </message>
    <message>
        <source>A tensor&apos;s bytes are corrupt: they have changed since they were saved. Savelens identifies the tensor in the checkpoint from the stored checksum.</source>
        <translation>Die Bytes eines Tensors sind beschädigt: Sie haben sich seit dem Speichern geändert. Savelens bestimmt den Tensor im Checkpoint anhand der gespeicherten Prüfsumme.</translation>
    </message>
    <message>
        <source>A .data file is shorter than the index says. It was cut off by a copy, a download or a full disk, or belongs to another save.</source>
        <translation>Eine .data-Datei ist kürzer, als der Index angibt. Sie wurde beim Kopieren, beim Download oder durch einen vollen Datenträger abgeschnitten oder stammt aus einem anderen Speichervorgang.</translation>
    </message>
    <message>
        <source>The file is not a TensorFlow checkpoint&apos;s index. Usually one of the checkpoint&apos;s files was passed in place of its prefix.</source>
        <translation>Die Datei ist nicht der Index eines TensorFlow-Checkpoints. Meist wurde statt des Präfixes eine der Dateien des Checkpoints übergeben.</translation>
    </message>
    <message>
        <source>TensorFlow was given {path}.</source>
        <translation>TensorFlow hat {path} erhalten.</translation>
    </message>
    <message>
        <source>{path} is not a TensorFlow checkpoint. Its ending is that of another format, which the Saver cannot read.</source>
        <translation>{path} ist kein TensorFlow-Checkpoint. Die Endung gehört zu einem anderen Format, das der Saver nicht lesen kann.</translation>
    </message>
    <message>
        <source>Restore from a checkpoint&apos;s prefix. Or read the arrays with their own library, and assign them to the variables in code.</source>
        <translation>Stellen Sie aus dem Präfix eines Checkpoints wieder her. Oder lesen Sie die Arrays mit der zugehörigen Bibliothek und weisen Sie sie den Variablen im Code zu.</translation>
    </message>
    <message>
        <source>{path} is a Keras file or a graph, not a checkpoint.</source>
        <translation>{path} ist eine Keras-Datei oder ein Graph, kein Checkpoint.</translation>
    </message>
    <message>
        <source>Load a Keras file with load_model() or load_weights(), a SavedModel by its folder, and a frozen graph with import_graph_def().</source>
        <translation>Laden Sie eine Keras-Datei mit load_model() oder load_weights(), ein SavedModel über seinen Ordner und einen eingefrorenen Graphen mit import_graph_def().</translation>
    </message>
    <message>
        <source>{path} is a folder, but TensorFlow treated it as a checkpoint prefix.</source>
        <translation>{path} ist ein Ordner, aber TensorFlow hat ihn als Checkpoint-Präfix behandelt.</translation>
    </message>
    <message>
        <source>The checkpoint was read as a name-based one, as TensorFlow 1 wrote them. That also happens to an object-based checkpoint when its path ends in .index.</source>
        <translation>Der Checkpoint wurde als namensbasierter gelesen, wie TensorFlow 1 sie schrieb. Das passiert auch einem objektbasierten Checkpoint, wenn sein Pfad auf .index endet.</translation>
    </message>
    <message>
        <source>Pass the prefix of a TensorFlow 2 checkpoint, without .index. For one of TensorFlow 1, use tf.compat.v1.train.Saver.</source>
        <translation>Übergeben Sie das Präfix eines Checkpoints von TensorFlow 2, ohne .index. Verwenden Sie für einen von TensorFlow 1 tf.compat.v1.train.Saver.</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s index exists, but its data file {path} is missing.</source>
        <translation>Der Index des Checkpoints ist vorhanden, aber seine Datendatei {path} fehlt.</translation>
    </message>
    <message>
        <source>A temporary file of the save is gone: {path}. Either several workers save to one path and delete each other&apos;s files, or they write to disks that they do not share.</source>
        <translation>Eine temporäre Datei des Speichervorgangs ist verschwunden: {path}. Entweder speichern mehrere Worker unter demselben Pfad und löschen einander die Dateien, oder sie schreiben auf getrennte Datenträger.</translation>
    </message>
    <message>
        <source>Save to a folder that every task can see, and give each worker other than the chief a path of its own.</source>
        <translation>Speichern Sie in einen Ordner, den jeder Task sieht, und geben Sie jedem Worker außer dem Chief einen eigenen Pfad.</translation>
    </message>
    <message>
        <source>TensorFlow treats {path} as a glob pattern, and because of its brackets the pattern does not match the path itself.</source>
        <translation>TensorFlow behandelt {path} als Glob-Muster, und wegen der eckigen Klammern passt das Muster nicht auf den Pfad selbst.</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to {path}, which does not exist. The file stores an absolute path, so this happens when the folder is moved.</source>
        <translation>Die Datei „checkpoint“ verweist auf {path}, das nicht existiert. Sie enthält einen absoluten Pfad; das passiert daher, wenn der Ordner verschoben wird.</translation>
    </message>
    <message>
        <source>Run “savelens-cli fix” on the folder, or edit the path in that file. With save_relative_paths=True, the Saver writes a folder that can be moved.</source>
        <translation>Führen Sie „savelens-cli fix“ für den Ordner aus oder ändern Sie den Pfad in dieser Datei. Mit save_relative_paths=True schreibt der Saver einen Ordner, der sich verschieben lässt.</translation>
    </message>
    <message>
        <source>There is no checkpoint at {path}: TensorFlow added “.index” to it, and that file does not exist. The path must be the whole prefix, with its step number.</source>
        <translation>Unter {path} gibt es keinen Checkpoint: TensorFlow hat „.index“ angehängt, und diese Datei existiert nicht. Der Pfad muss das ganze Präfix samt Schrittnummer sein.</translation>
    </message>
    <message>
        <source>tf.train.latest_checkpoint() returned None. It relies only on the text file called “checkpoint”, so that file is missing, or the folder is wrong or empty.</source>
        <translation>tf.train.latest_checkpoint() hat None zurückgegeben. Es stützt sich allein auf die Textdatei „checkpoint“. Also fehlt diese Datei, oder der Ordner ist falsch oder leer.</translation>
    </message>
    <message>
        <source>The path is None, which tf.train.latest_checkpoint() returns when the folder has no “checkpoint” file that leads to a checkpoint.</source>
        <translation>Der Pfad ist None. Das gibt tf.train.latest_checkpoint() zurück, wenn der Ordner keine Datei „checkpoint“ enthält, die zu einem Checkpoint führt.</translation>
    </message>
    <message>
        <source>{path} has no “checkpoint” file that leads to a checkpoint. TensorFlow relies only on that text file, and does not look at the others.</source>
        <translation>{path} enthält keine Datei „checkpoint“, die zu einem Checkpoint führt. TensorFlow stützt sich allein auf diese Textdatei und beachtet die anderen nicht.</translation>
    </message>
    <message>
        <source>TensorFlow looked for a checkpoint in {path}, which does not exist. The “checkpoint” file may still point to where it was originally saved.</source>
        <translation>TensorFlow hat einen Checkpoint in {path} gesucht, das nicht existiert. Die Datei „checkpoint“ verweist vielleicht noch auf den ursprünglichen Speicherort.</translation>
    </message>
    <message>
        <source>The meta graph {path} does not exist. Its name is the checkpoint&apos;s prefix, with the step number, plus .meta. A TensorFlow 2 checkpoint has none.</source>
        <translation>Der Metagraph {path} existiert nicht. Sein Name ist das Präfix des Checkpoints samt Schrittnummer plus .meta. Ein Checkpoint von TensorFlow 2 hat keinen.</translation>
    </message>
    <message>
        <source>Pass tf.train.latest_checkpoint(folder) + &quot;.meta&quot;. If there is no such file, build the model in code and restore into it.</source>
        <translation>Übergeben Sie tf.train.latest_checkpoint(folder) + &quot;.meta&quot;. Gibt es diese Datei nicht, bauen Sie das Modell im Code und stellen Sie die Werte darin wieder her.</translation>
    </message>
    <message>
        <source>The SavedModel {path} has no readable checkpoint in its folder variables/.</source>
        <translation>Das SavedModel {path} hat in seinem Ordner variables/ keinen lesbaren Checkpoint.</translation>
    </message>
    <message>
        <source>The prefix ends in “checkpoint”, which is the name of TensorFlow&apos;s own state file.</source>
        <translation>Das Präfix endet auf „checkpoint“, und so heißt TensorFlows eigene Statusdatei.</translation>
    </message>
    <message>
        <source>Use another name, such as checkpoint/model.ckpt.</source>
        <translation>Verwenden Sie einen anderen Namen, etwa checkpoint/model.ckpt.</translation>
    </message>
    <message>
        <source>An old TensorFlow on macOS cannot read more than 2 GiB at once, and {path} has a larger tensor.</source>
        <translation>Ein altes TensorFlow kann unter macOS nicht mehr als 2 GiB auf einmal lesen, und {path} enthält einen größeren Tensor.</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or restore on Linux.</source>
        <translation>Aktualisieren Sie TensorFlow oder führen Sie die Wiederherstellung unter Linux aus.</translation>
    </message>
    <message>
        <source>Freeze the checkpoint with its .meta, for example with “savelens-cli convert MODEL --to frozen -o OUT”.</source>
        <translation>Frieren Sie den Checkpoint mit seiner .meta-Datei ein, etwa mit „savelens-cli convert MODEL --to frozen -o OUT“.</translation>
    </message>
    <message>
        <source>The model has an op that TFLite lacks, or lacks in this form, as with channels first.</source>
        <translation>Das Modell hat eine Op, die TFLite nicht oder nicht in dieser Form kennt, etwa mit den Kanälen zuerst.</translation>
    </message>
    <message>
        <source>Replace the op, or add tf.lite.OpsSet.SELECT_TF_OPS to converter.target_spec.supported_ops.</source>
        <translation>Ersetzen Sie die Op oder fügen Sie tf.lite.OpsSet.SELECT_TF_OPS zu converter.target_spec.supported_ops hinzu.</translation>
    </message>
    <message>
        <source>A recurrent layer or a loop has a batch size that is not fixed, and TFLite cannot lower its tensor lists.</source>
        <translation>Ein rekurrenter Layer oder eine Schleife hat keine feste Batchgröße, und TFLite kann die zugehörigen Tensorlisten nicht umsetzen.</translation>
    </message>
    <message>
        <source>Convert with a fixed batch size. Or allow SELECT_TF_OPS, and set converter._experimental_lower_tensor_list_ops = False.</source>
        <translation>Konvertieren Sie mit fester Batchgröße. Oder erlauben Sie SELECT_TF_OPS und setzen Sie converter._experimental_lower_tensor_list_ops = False.</translation>
    </message>
    <message>
        <source>The TFLite model has TensorFlow ops, and this interpreter has no Flex delegate to run them.</source>
        <translation>Das TFLite-Modell enthält TensorFlow-Ops, und dieser Interpreter hat kein Flex-Delegate, um sie auszuführen.</translation>
    </message>
    <message>
        <source>Link tensorflow-lite-select-tf-ops, or convert with built-in ops only.</source>
        <translation>Linken Sie tensorflow-lite-select-tf-ops oder konvertieren Sie nur mit eingebauten Ops.</translation>
    </message>
    <message>
        <source>The TFLite model has a custom op that this interpreter was not given. A model for the Edge TPU is one such op.</source>
        <translation>Das TFLite-Modell hat eine benutzerdefinierte Op, die diesem Interpreter nicht übergeben wurde. Ein Modell für die Edge TPU ist eine solche Op.</translation>
    </message>
    <message>
        <source>Pass its delegate in experimental_delegates, or register the op.</source>
        <translation>Übergeben Sie ihr Delegate in experimental_delegates oder registrieren Sie die Op.</translation>
    </message>
    <message>
        <source>The TFLite runtime is older than the converter that wrote the model. On a microcontroller, the op may not have been added to the resolver.</source>
        <translation>Die TFLite-Runtime ist älter als der Konverter, der das Modell geschrieben hat. Auf einem Mikrocontroller wurde die Op vielleicht nicht zum Resolver hinzugefügt.</translation>
    </message>
    <message>
        <source>It lacks {text}.</source>
        <translation>Es fehlt {text}.</translation>
    </message>
    <message>
        <source>Upgrade the runtime to the converter&apos;s release.</source>
        <translation>Aktualisieren Sie die Runtime auf die Version des Konverters.</translation>
    </message>
    <message>
        <source>The file is not a TFLite model. It is another format, such as a .pb or an .h5, or a failed download.</source>
        <translation>Die Datei ist kein TFLite-Modell. Sie hat ein anderes Format, etwa .pb oder .h5, oder ist ein fehlgeschlagener Download.</translation>
    </message>
    <message>
        <source>Convert the model with tf.lite.TFLiteConverter; renaming is not enough. “savelens-cli diagnose” tells what the file is.</source>
        <translation>Konvertieren Sie das Modell mit tf.lite.TFLiteConverter; Umbenennen genügt nicht. „savelens-cli diagnose“ sagt, was die Datei ist.</translation>
    </message>
    <message>
        <source>The TFLite interpreter could not open its model. The path does not exist, is a folder, or is an empty file.</source>
        <translation>Der TFLite-Interpreter konnte sein Modell nicht öffnen. Der Pfad existiert nicht, ist ein Ordner oder eine leere Datei.</translation>
    </message>
    <message>
        <source>Check the path: it must be that of the .tflite file.</source>
        <translation>Prüfen Sie den Pfad: Er muss auf die .tflite-Datei zeigen.</translation>
    </message>
    <message>
        <source>Android&apos;s build compressed the model among the assets, so it cannot be mapped.</source>
        <translation>Der Android-Build hat das Modell in den Assets komprimiert, daher lässt es sich nicht in den Speicher abbilden.</translation>
    </message>
    <message>
        <source>Add noCompress &quot;tflite&quot; to the Gradle file.</source>
        <translation>Fügen Sie noCompress &quot;tflite&quot; in die Gradle-Datei ein.</translation>
    </message>
    <message>
        <source>The TFLite input takes {wanted}, and was given {found}.</source>
        <translation>Die TFLite-Eingabe erwartet {wanted} und hat {found} erhalten.</translation>
    </message>
    <message>
        <source>Cast the array to the dtype in get_input_details().</source>
        <translation>Wandeln Sie das Array in den dtype aus get_input_details() um.</translation>
    </message>
    <message>
        <source>The array&apos;s shape differs from that of the TFLite tensor. Conversion fixes the batch at 1, and may reorder the inputs.</source>
        <translation>Die Form des Arrays weicht von der des TFLite-Tensors ab. Die Konvertierung legt den Batch auf 1 fest und kann die Eingaben umordnen.</translation>
    </message>
    <message>
        <source>Use the shape in get_input_details(), or call resize_tensor_input() and then allocate_tensors().</source>
        <translation>Verwenden Sie die Form aus get_input_details(), oder rufen Sie resize_tensor_input() und danach allocate_tensors() auf.</translation>
    </message>
    <message>
        <source>The TFLite interpreter has not allocated its tensors.</source>
        <translation>Der TFLite-Interpreter hat seine Tensoren noch nicht angelegt.</translation>
    </message>
    <message>
        <source>Call allocate_tensors() first.</source>
        <translation>Rufen Sie zuerst allocate_tensors() auf.</translation>
    </message>
    <message>
        <source>Integer quantization needs sample inputs, to measure the range of each tensor.</source>
        <translation>Die Integer-Quantisierung braucht Beispieleingaben, um den Wertebereich jedes Tensors zu messen.</translation>
    </message>
    <message>
        <source>Set converter.representative_dataset to a generator of typical inputs.</source>
        <translation>Setzen Sie converter.representative_dataset auf einen Generator typischer Eingaben.</translation>
    </message>
    <message>
        <source>This TFLite converter needs fixed sizes, and {node} has some that are not known.</source>
        <translation>Dieser TFLite-Konverter braucht feste Größen, und bei {node} sind einige unbekannt.</translation>
    </message>
    <message>
        <source>Pass input_shapes, or upgrade TensorFlow.</source>
        <translation>Übergeben Sie input_shapes oder aktualisieren Sie TensorFlow.</translation>
    </message>
    <message>
        <source>The Task Library and ML Kit need metadata in the model, which the converter does not write.</source>
        <translation>Die Task Library und ML Kit brauchen Metadaten im Modell, die der Konverter nicht schreibt.</translation>
    </message>
    <message>
        <source>Add it with tflite_support&apos;s metadata writer, or use the plain Interpreter.</source>
        <translation>Fügen Sie sie mit dem Metadata Writer von tflite_support hinzu oder verwenden Sie den einfachen Interpreter.</translation>
    </message>
    <message>
        <source>{method}() belongs to the converter of TensorFlow 1.</source>
        <translation>{method}() gehört zum Konverter von TensorFlow 1.</translation>
    </message>
    <message>
        <source>Use from_keras_model() or from_saved_model(), or tf.compat.v1.lite.TFLiteConverter.</source>
        <translation>Verwenden Sie from_keras_model() oder from_saved_model(), oder tf.compat.v1.lite.TFLiteConverter.</translation>
    </message>
    <message>
        <source>from_keras_model() takes a model, and was given a path.</source>
        <translation>from_keras_model() erwartet ein Modell und hat einen Pfad erhalten.</translation>
    </message>
    <message>
        <source>Pass the result of keras.models.load_model().</source>
        <translation>Übergeben Sie das Ergebnis von keras.models.load_model().</translation>
    </message>
    <message>
        <source>The TFLite converter of TensorFlow 2.16 and earlier does not handle models of Keras 3.</source>
        <translation>Der TFLite-Konverter von TensorFlow 2.16 und älter unterstützt keine Modelle von Keras 3.</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or call model.export(folder) and use from_saved_model().</source>
        <translation>Aktualisieren Sie TensorFlow, oder rufen Sie model.export(folder) auf und verwenden Sie from_saved_model().</translation>
    </message>
    <message>
        <source>tf2onnx.convert.from_keras() does not handle models of Keras 3.</source>
        <translation>tf2onnx.convert.from_keras() unterstützt keine Modelle von Keras 3.</translation>
    </message>
    <message>
        <source>Call model.export(folder), and convert that SavedModel.</source>
        <translation>Rufen Sie model.export(folder) auf und konvertieren Sie dieses SavedModel.</translation>
    </message>
    <message>
        <source>The converter has no counterpart for the op {op}. Such ops often belong to training or to preprocessing, or come from tracing on a GPU.</source>
        <translation>Der Konverter hat kein Gegenstück zur Op {op}. Solche Ops gehören oft zum Training oder zur Vorverarbeitung oder stammen vom Tracing auf einer GPU.</translation>
    </message>
    <message>
        <source>Export without it, or cut it off with “savelens-cli convert MODEL --to frozen --input NODE --output NODE -o OUT”.</source>
        <translation>Exportieren Sie ohne sie, oder schneiden Sie sie mit „savelens-cli convert MODEL --to frozen --input NODE --output NODE -o OUT“ ab.</translation>
    </message>
    <message>
        <source>Keras 3 wrote the model, and TensorFlow.js reads only the layers of Keras 2.</source>
        <translation>Keras 3 hat das Modell geschrieben, und TensorFlow.js liest nur die Layer von Keras 2.</translation>
    </message>
    <message>
        <source>Save it with tf_keras, or call model.export(folder) and convert that to a graph model.</source>
        <translation>Speichern Sie es mit tf_keras, oder rufen Sie model.export(folder) auf und konvertieren Sie das Ergebnis in ein Graph-Modell.</translation>
    </message>
    <message>
        <source>TensorFlow.js did not receive a weight file whole. The web server sent a page in its place, or changed it.</source>
        <translation>TensorFlow.js hat eine Gewichtsdatei nicht vollständig erhalten. Der Webserver hat stattdessen eine Seite gesendet oder die Datei verändert.</translation>
    </message>
    <message>
        <source>Serve every .bin file as a static binary, beside model.json.</source>
        <translation>Liefern Sie jede .bin-Datei als statische Binärdatei neben model.json aus.</translation>
    </message>
    <message>
        <source>A graph model of TensorFlow.js was opened as a layers model.</source>
        <translation>Ein Graph-Modell von TensorFlow.js wurde als Layers-Modell geöffnet.</translation>
    </message>
    <message>
        <source>Load it with tf.loadGraphModel().</source>
        <translation>Laden Sie es mit tf.loadGraphModel().</translation>
    </message>
    <message>
        <source>The model has a lookup table or another resource, which cannot become a constant or be pickled.</source>
        <translation>Das Modell hat eine Lookup-Tabelle oder eine andere Ressource, die sich weder in eine Konstante umwandeln noch pickeln lässt.</translation>
    </message>
    <message>
        <source>Move the lookup out of the model before you freeze or convert it. To store it, use model.save().</source>
        <translation>Nehmen Sie den Lookup aus dem Modell, bevor Sie es einfrieren oder konvertieren. Verwenden Sie zum Speichern model.save().</translation>
    </message>
    <message>
        <source>Freezing takes a traced function, and was given a tf.function.</source>
        <translation>Das Einfrieren erwartet eine getracte Funktion und hat eine tf.function erhalten.</translation>
    </message>
    <message>
        <source>Pass the result of get_concrete_function().</source>
        <translation>Übergeben Sie das Ergebnis von get_concrete_function().</translation>
    </message>
    <message>
        <source>freeze_graph could not build a Saver from the bare graph, as happens with resource variables.</source>
        <translation>freeze_graph konnte aus dem bloßen Graphen keinen Saver bauen, wie es bei Ressourcenvariablen vorkommt.</translation>
    </message>
    <message>
        <source>The graph still has variables, and the converter needs their values as constants.</source>
        <translation>Der Graph hat noch Variablen, und der Konverter braucht ihre Werte als Konstanten.</translation>
    </message>
    <message>
        <source>This TensorFlow was built without TensorRT, or does not find the release of it that it was built for.</source>
        <translation>Dieses TensorFlow wurde ohne TensorRT gebaut oder findet die TensorRT-Version nicht, für die es gebaut wurde.</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s TensorFlow container, or install exactly that TensorRT.</source>
        <translation>Verwenden Sie den TensorFlow-Container von NVIDIA oder installieren Sie genau dieses TensorRT.</translation>
    </message>
    <message>
        <source>The detection model&apos;s config is for the other generation of TensorFlow.</source>
        <translation>Die Konfiguration des Erkennungsmodells ist für die andere TensorFlow-Generation gedacht.</translation>
    </message>
    <message>
        <source>Take the model and its config from the zoo of your TensorFlow.</source>
        <translation>Nehmen Sie Modell und Konfiguration aus dem Zoo für Ihr TensorFlow.</translation>
    </message>
    <message>
        <source>{name} is pinned to {device}, another machine in the cluster that the model was trained on.</source>
        <translation>{name} ist an {device} gebunden, einen anderen Rechner in dem Cluster, auf dem das Modell trainiert wurde.</translation>
    </message>
    <message>
        <source>A node requests {device}, which this machine does not have, or which this TensorFlow cannot use.</source>
        <translation>Ein Knoten verlangt {device}. Dieses Gerät hat der Rechner nicht, oder dieses TensorFlow kann es nicht nutzen.</translation>
    </message>
    <message>
        <source>The node is {name}.</source>
        <translation>Der Knoten ist {name}.</translation>
    </message>
    <message>
        <source>Load with clear_devices=True or allow_soft_placement=True, or write a copy without the pins with “savelens-cli fix MODEL --gpus N -o OUT”.</source>
        <translation>Laden Sie mit clear_devices=True oder allow_soft_placement=True, oder schreiben Sie mit „savelens-cli fix MODEL --gpus N -o OUT“ eine Kopie ohne die Bindungen.</translation>
    </message>
    <message>
        <source>{name} is pinned to a GPU, but save and restore ops run only on the CPU. The Saver was created inside a tf.device block, or a script assigned the same device to every node.</source>
        <translation>{name} ist an eine GPU gebunden, aber Save- und Restore-Ops laufen nur auf der CPU. Der Saver wurde in einem tf.device-Block erzeugt, oder ein Skript hat allen Knoten dasselbe Gerät zugewiesen.</translation>
    </message>
    <message>
        <source>{op} has no kernel for the devices of this machine, or none for these types. Builds for phones leave many kernels out.</source>
        <translation>{op} hat keinen Kernel für die Geräte dieses Rechners oder keinen für diese Typen. Builds für Smartphones lassen viele Kernel weg.</translation>
    </message>
    <message>
        <source>Export the model without that op, or run it in a full TensorFlow that has a kernel for it.</source>
        <translation>Exportieren Sie das Modell ohne diese Op, oder führen Sie es in einem vollständigen TensorFlow aus, das einen Kernel dafür hat.</translation>
    </message>
    <message>
        <source>{op} runs only on an NVIDIA GPU, and this TensorFlow has none.</source>
        <translation>{op} läuft nur auf einer NVIDIA-GPU, und dieses TensorFlow hat keine.</translation>
    </message>
    <message>
        <source>Run it on a GPU. Or build the model with plain LSTM or GRU layers and no GPU visible, load the weights, and export again.</source>
        <translation>Führen Sie das Modell auf einer GPU aus. Oder bauen Sie es mit einfachen LSTM- oder GRU-Layern und ohne sichtbare GPU, laden Sie die Gewichte und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>The model was saved under a distribution strategy, and is called outside one.</source>
        <translation>Das Modell wurde unter einer Verteilungsstrategie gespeichert und wird außerhalb einer solchen aufgerufen.</translation>
    </message>
    <message>
        <source>Load and call it inside strategy.scope(), or export a copy that was built without the strategy.</source>
        <translation>Laden Sie es innerhalb von strategy.scope() und rufen Sie es dort auf, oder exportieren Sie eine Kopie, die ohne die Strategie gebaut wurde.</translation>
    </message>
    <message>
        <source>Run it in the release that it was written for: TensorFlow 1.15 for tf.contrib, 2.15 for the Estimator.</source>
        <translation>Führen Sie das Programm in der Version aus, für die es geschrieben wurde: TensorFlow 1.15 für tf.contrib, 2.15 für den Estimator.</translation>
    </message>
    <message>
        <source>Import everything from one package: keras, or tf_keras. Never import from tensorflow.python.keras.</source>
        <translation>Importieren Sie alles aus einem Paket: keras oder tf_keras. Importieren Sie nie aus tensorflow.python.keras.</translation>
    </message>
    <message>
        <source>The C extension of wrapt 1.15 and later clashes with TensorFlow&apos;s wrappers under Python 3.12. The model is not at fault.</source>
        <translation>Die C-Erweiterung von wrapt 1.15 und neuer verträgt sich unter Python 3.12 nicht mit den Wrappern von TensorFlow. Am Modell liegt es nicht.</translation>
    </message>
    <message>
        <source>Set WRAPT_DISABLE_EXTENSIONS=true before Python starts. Export a Keras 3 model with model.export().</source>
        <translation>Setzen Sie WRAPT_DISABLE_EXTENSIONS=true, bevor Python startet. Exportieren Sie ein Modell von Keras 3 mit model.export().</translation>
    </message>
    <message>
        <source>h5py 3 returns text where Keras 2.3 and TensorFlow 2.4 or earlier expect bytes. The file is not at fault.</source>
        <translation>h5py 3 liefert Text, wo Keras 2.3 und TensorFlow 2.4 oder älter Bytes erwarten. An der Datei liegt es nicht.</translation>
    </message>
    <message>
        <source>Upgrade to TensorFlow 2.5 or later, or install h5py==2.10.0.</source>
        <translation>Aktualisieren Sie auf TensorFlow 2.5 oder neuer, oder installieren Sie h5py==2.10.0.</translation>
    </message>
    <message>
        <source>h5py was missing, or failed to import, when Keras was imported.</source>
        <translation>Beim Import von Keras fehlte h5py oder ließ sich nicht importieren.</translation>
    </message>
    <message>
        <source>Install h5py, check that “import h5py” works, and restart Python.</source>
        <translation>Installieren Sie h5py, prüfen Sie, ob „import h5py“ funktioniert, und starten Sie Python neu.</translation>
    </message>
    <message>
        <source>The call needs the package {package}, which is not installed.</source>
        <translation>Der Aufruf braucht das Paket {package}, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>Run “pip install {package}”.</source>
        <translation>Führen Sie „pip install {package}“ aus.</translation>
    </message>
    <message>
        <source>The program needs Keras 2, and TensorFlow 2.16 and later bring only Keras 3.</source>
        <translation>Das Programm braucht Keras 2, und TensorFlow bringt ab 2.16 nur Keras 3 mit.</translation>
    </message>
    <message>
        <source>Install the tf_keras of the same minor version as TensorFlow.</source>
        <translation>Installieren Sie tf_keras in derselben Minor-Version wie TensorFlow.</translation>
    </message>
    <message>
        <source>The program imports {module}. TensorFlow 2 removed tf.contrib, and 2.16 the Estimator.</source>
        <translation>Das Programm importiert {module}. TensorFlow 2 hat tf.contrib entfernt und 2.16 den Estimator.</translation>
    </message>
    <message>
        <source>The program, or a package that it imports, uses a part of TensorFlow that is gone. TensorFlow 2 removed tf.contrib, and 2.16 the Estimator.</source>
        <translation>Das Programm oder ein von ihm importiertes Paket verwendet einen Teil von TensorFlow, den es nicht mehr gibt. TensorFlow 2 hat tf.contrib entfernt und 2.16 den Estimator.</translation>
    </message>
    <message>
        <source>The code is for TensorFlow 1, and TensorFlow 2 has moved {attribute} to tf.compat.v1.</source>
        <translation>Der Code ist für TensorFlow 1, und TensorFlow 2 hat {attribute} nach tf.compat.v1 verschoben.</translation>
    </message>
    <message>
        <source>Write “import tensorflow.compat.v1 as tf”, and call tf.disable_v2_behavior(). If the call is inside Keras, upgrade that.</source>
        <translation>Schreiben Sie „import tensorflow.compat.v1 as tf“ und rufen Sie tf.disable_v2_behavior() auf. Liegt der Aufruf in Keras, aktualisieren Sie Keras.</translation>
    </message>
    <message>
        <source>The installed keras or tf_keras is from another release than TensorFlow.</source>
        <translation>Das installierte keras oder tf_keras stammt aus einer anderen Version als TensorFlow.</translation>
    </message>
    <message>
        <source>Install the one of the same minor version as TensorFlow.</source>
        <translation>Installieren Sie es in derselben Minor-Version wie TensorFlow.</translation>
    </message>
    <message>
        <source>The program uses tensorflow.python.keras, a private and outdated copy of Keras, or mixes Keras 2 with Keras 3.</source>
        <translation>Das Programm verwendet tensorflow.python.keras, eine private und veraltete Kopie von Keras, oder mischt Keras 2 mit Keras 3.</translation>
    </message>
    <message>
        <source>The program mixes objects of two Keras packages, such as keras, tf_keras and tensorflow.python.keras. Hub and Transformers models are of Keras 2. Or a class or a tensor was passed in place of an instance.</source>
        <translation>Das Programm mischt Objekte aus zwei Keras-Paketen, etwa keras, tf_keras und tensorflow.python.keras. Modelle von Hub und Transformers gehören zu Keras 2. Oder statt einer Instanz wurde eine Klasse oder ein Tensor übergeben.</translation>
    </message>
    <message>
        <source>{module} has no {attribute} in the installed release.</source>
        <translation>{module} hat in der installierten Version kein {attribute}.</translation>
    </message>
    <message>
        <source>Use keras.models.load_model() and keras.utils.register_keras_serializable(), which every recent release has. TFSMLayer needs Keras 3.</source>
        <translation>Verwenden Sie keras.models.load_model() und keras.utils.register_keras_serializable(), die es in jeder neueren Version gibt. TFSMLayer braucht Keras 3.</translation>
    </message>
    <message>
        <source>protobuf 4 or later is installed, and TensorFlow or another package has generated code that is too old for it.</source>
        <translation>protobuf 4 oder neuer ist installiert, und TensorFlow oder ein anderes Paket enthält generierten Code, der dafür zu alt ist.</translation>
    </message>
    <message>
        <source>Install protobuf==3.20.3, or upgrade the package whose _pb2.py is in the traceback.</source>
        <translation>Installieren Sie protobuf==3.20.3 oder aktualisieren Sie das Paket, dessen _pb2.py im Traceback steht.</translation>
    </message>
    <message>
        <source>The installed protobuf is older than the one that generated a package&apos;s code.</source>
        <translation>Das installierte protobuf ist älter als das, mit dem der Code eines Pakets generiert wurde.</translation>
    </message>
    <message>
        <source>Upgrade protobuf, or generate that code again with the protoc of the installed release.</source>
        <translation>Aktualisieren Sie protobuf oder generieren Sie diesen Code mit dem protoc der installierten Version neu.</translation>
    </message>
    <message>
        <source>protobuf 6 removed a call that this TensorFlow still makes.</source>
        <translation>protobuf 6 hat eine Funktion entfernt, die dieses TensorFlow noch aufruft.</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or install &quot;protobuf&lt;6&quot;.</source>
        <translation>Aktualisieren Sie TensorFlow oder installieren Sie &quot;protobuf&lt;6&quot;.</translation>
    </message>
    <message>
        <source>Packages or pickles for NumPy 1 and NumPy 2 are mixed. TensorFlow before 2.18 and h5py before 3.11 need NumPy 1.</source>
        <translation>Pakete oder Pickles für NumPy 1 und NumPy 2 sind gemischt. TensorFlow vor 2.18 und h5py vor 3.11 brauchen NumPy 1.</translation>
    </message>
    <message>
        <source>Install &quot;numpy&lt;2&quot;, or upgrade those packages together.</source>
        <translation>Installieren Sie &quot;numpy&lt;2&quot; oder aktualisieren Sie diese Pakete gemeinsam.</translation>
    </message>
    <message>
        <source>NumPy 1.24 removed np.{attribute}, which an older package still uses.</source>
        <translation>NumPy 1.24 hat np.{attribute} entfernt, das ein älteres Paket noch verwendet.</translation>
    </message>
    <message>
        <source>Upgrade the package in the last frame, or install &quot;numpy&lt;1.24&quot;.</source>
        <translation>Aktualisieren Sie das Paket aus dem letzten Frame oder installieren Sie &quot;numpy&lt;1.24&quot;.</translation>
    </message>
    <message>
        <source>The installed ml_dtypes is older than JAX or TensorFlow needs.</source>
        <translation>Das installierte ml_dtypes ist zu alt für JAX oder TensorFlow.</translation>
    </message>
    <message>
        <source>Upgrade ml_dtypes, TensorFlow and JAX together.</source>
        <translation>Aktualisieren Sie ml_dtypes, TensorFlow und JAX gemeinsam.</translation>
    </message>
    <message>
        <source>The op library {path} was built for another release of TensorFlow.</source>
        <translation>Die Op-Bibliothek {path} wurde für eine andere TensorFlow-Version gebaut.</translation>
    </message>
    <message>
        <source>Install that package in the same minor version as TensorFlow, or build the library again.</source>
        <translation>Installieren Sie dieses Paket in derselben Minor-Version wie TensorFlow oder bauen Sie die Bibliothek neu.</translation>
    </message>
    <message>
        <source>TensorFlow Decision Forests, which tensorflowjs imports too, does not fit this TensorFlow, and has no build for Windows.</source>
        <translation>TensorFlow Decision Forests, das auch von tensorflowjs importiert wird, passt nicht zu diesem TensorFlow und hat keinen Build für Windows.</translation>
    </message>
    <message>
        <source>Install the release that matches TensorFlow, on Linux or macOS.</source>
        <translation>Installieren Sie die zu TensorFlow passende Version, unter Linux oder macOS.</translation>
    </message>
    <message>
        <source>The TensorFlow loader of Transformers does not work with this release of safetensors.</source>
        <translation>Der TensorFlow-Loader von Transformers funktioniert mit dieser Version von safetensors nicht.</translation>
    </message>
    <message>
        <source>Pass use_safetensors=False to from_pretrained().</source>
        <translation>Übergeben Sie use_safetensors=False an from_pretrained().</translation>
    </message>
    <message>
        <source>“import keras” fails, and TensorFlow&apos;s lazy loader for tf.keras hides that error behind this one.</source>
        <translation>„import keras“ schlägt fehl, und TensorFlows Lazy Loader für tf.keras verbirgt jenen Fehler hinter diesem.</translation>
    </message>
    <message>
        <source>Run “import keras” alone to see it, and install the Keras that matches TensorFlow. With TF_USE_LEGACY_KERAS=1, that is tf_keras.</source>
        <translation>Führen Sie „import keras“ allein aus, um ihn zu sehen, und installieren Sie das zu TensorFlow passende Keras. Mit TF_USE_LEGACY_KERAS=1 ist das tf_keras.</translation>
    </message>
    <message>
        <source>Two copies of protobuf are loaded, so one message type is taken for two. That happens with a TensorFlow that was built against the system&apos;s protobuf.</source>
        <translation>Zwei Kopien von protobuf sind geladen, sodass ein Nachrichtentyp für zwei gehalten wird. Das passiert bei einem TensorFlow, das gegen das protobuf des Systems gebaut wurde.</translation>
    </message>
    <message>
        <source>Install TensorFlow and protobuf together from PyPI, in a new environment.</source>
        <translation>Installieren Sie TensorFlow und protobuf gemeinsam von PyPI, in einer neuen Umgebung.</translation>
    </message>
    <message>
        <source>{module} has no {attribute} in the installed release. The code, or a package that it uses, was written for another one.</source>
        <translation>{module} hat in der installierten Version kein {attribute}. Der Code oder ein von ihm verwendetes Paket wurde für eine andere geschrieben.</translation>
    </message>
    <message>
        <source>Install the release that it was written for, or upgrade the package in the last frame.</source>
        <translation>Installieren Sie die Version, für die der Code geschrieben wurde, oder aktualisieren Sie das Paket aus dem letzten Frame.</translation>
    </message>
    <message>
        <source>The model&apos;s folder or repository has no weights for TensorFlow.</source>
        <translation>Der Ordner oder das Repository des Modells enthält keine Gewichte für TensorFlow.</translation>
    </message>
    <message>
        <source>If it has those of PyTorch, pass from_pt=True to from_pretrained().</source>
        <translation>Gibt es dort Gewichte für PyTorch, übergeben Sie from_pt=True an from_pretrained().</translation>
    </message>
    <message>
        <source>Keras adds its hint about custom classes whenever it cannot find a name. Decorating a class will not help here.</source>
        <translation>Keras ergänzt den Hinweis auf eigene Klassen immer, wenn es einen Namen nicht findet. Eine Klasse zu dekorieren hilft hier nicht.</translation>
    </message>
    <message>
        <source>Keras adds its hint about custom_object_scope whenever it cannot find a name, also one of its own.</source>
        <translation>Keras ergänzt den Hinweis auf custom_object_scope immer, wenn es einen Namen nicht findet, auch bei seinen eigenen.</translation>
    </message>
    <message>
        <source>Keras adds its hint about from_config() to every error in rebuilding a model.</source>
        <translation>Keras ergänzt den Hinweis auf from_config() bei jedem Fehler beim Rekonstruieren eines Modells.</translation>
    </message>
    <message>
        <source>Nothing exists at {path}.</source>
        <translation>Unter {path} existiert nichts.</translation>
    </message>
    <message>
        <source>{path} could not be written, because its folder does not exist.</source>
        <translation>{path} konnte nicht geschrieben werden, weil der zugehörige Ordner nicht existiert.</translation>
    </message>
    <message>
        <source>Create the folder first, with os.makedirs(folder, exist_ok=True).</source>
        <translation>Legen Sie zuerst den Ordner an, mit os.makedirs(folder, exist_ok=True).</translation>
    </message>
    <message>
        <source>There is no space left on the disk, or the quota is used up. This is not about memory. The file that was being written is incomplete.</source>
        <translation>Auf dem Datenträger ist kein Platz mehr, oder das Kontingent ist erschöpft. Um den Arbeitsspeicher geht es nicht. Die Datei, die gerade geschrieben wurde, ist unvollständig.</translation>
    </message>
    <message>
        <source>The program has no permission to write {path}. Windows also says this of a folder, and of a file that another program has open.</source>
        <translation>Das Programm hat kein Schreibrecht für {path}. Windows meldet das auch bei einem Ordner und bei einer Datei, die ein anderes Programm geöffnet hat.</translation>
    </message>
    <message>
        <source>Save to a file in a folder that the program may write.</source>
        <translation>Speichern Sie in eine Datei in einem Ordner, in den das Programm schreiben darf.</translation>
    </message>
    <message>
        <source>Permission to read {path} was denied. Windows also says this when a folder is given in place of a file.</source>
        <translation>Der Lesezugriff auf {path} wurde verweigert. Windows meldet das auch, wenn statt einer Datei ein Ordner angegeben wird.</translation>
    </message>
    <message>
        <source>Check that the path names the model&apos;s file, or a checkpoint&apos;s prefix, and that this user may read it.</source>
        <translation>Prüfen Sie, ob der Pfad die Modelldatei oder das Präfix eines Checkpoints nennt und ob dieser Benutzer Leserecht hat.</translation>
    </message>
    <message>
        <source>Run “gcloud auth application-default login”, or set GOOGLE_APPLICATION_CREDENTIALS to a key file.</source>
        <translation>Führen Sie „gcloud auth application-default login“ aus oder setzen Sie GOOGLE_APPLICATION_CREDENTIALS auf eine Schlüsseldatei.</translation>
    </message>
    <message>
        <source>{path} could not be created. On Windows, a path is usually too long: the limit is 260 characters, and TensorFlow adds some 80 while it saves. Otherwise its folder is missing.</source>
        <translation>{path} konnte nicht angelegt werden. Unter Windows ist meist der Pfad zu lang: Das Limit beträgt 260 Zeichen, und TensorFlow hängt beim Speichern etwa 80 an. Andernfalls fehlt der Ordner.</translation>
    </message>
    <message>
        <source>Save under a short path, such as C:\models\1, and create the folder first.</source>
        <translation>Speichern Sie unter einem kurzen Pfad, etwa C:\models\1, und legen Sie den Ordner vorher an.</translation>
    </message>
    <message>
        <source>{path} is not a valid name. Windows forbids : * ? &quot; &lt; &gt; and |, and a backslash in a Python string may have become a control character.</source>
        <translation>{path} ist kein gültiger Name. Windows verbietet : * ? &quot; &lt; &gt; und |, und ein Backslash in einem Python-String kann zu einem Steuerzeichen geworden sein.</translation>
    </message>
    <message>
        <source>Leave out these characters, as in a time stamp, and write the path with forward slashes.</source>
        <translation>Lassen Sie diese Zeichen weg, etwa in einem Zeitstempel, und schreiben Sie den Pfad mit normalen Schrägstrichen.</translation>
    </message>
    <message>
        <source>{path} is not a valid local path. HDF5 does not read URLs, and a backslash in a Python string may have become a control character.</source>
        <translation>{path} ist kein gültiger lokaler Pfad. HDF5 liest keine URLs, und ein Backslash in einem Python-String kann zu einem Steuerzeichen geworden sein.</translation>
    </message>
    <message>
        <source>Pass a local file, and write its path with forward slashes.</source>
        <translation>Übergeben Sie eine lokale Datei und schreiben Sie ihren Pfad mit normalen Schrägstrichen.</translation>
    </message>
    <message>
        <source>HDF5 opens only local files, so it took {path} for a path on this machine.</source>
        <translation>HDF5 öffnet nur lokale Dateien und hat {path} daher für einen Pfad auf diesem Rechner gehalten.</translation>
    </message>
    <message>
        <source>Copy the file to the local disk first, for example with tf.io.gfile.copy().</source>
        <translation>Kopieren Sie die Datei zuerst auf den lokalen Datenträger, etwa mit tf.io.gfile.copy().</translation>
    </message>
    <message>
        <source>A name in the path is too long. The limit is 255 bytes, and TensorFlow adds some 60 while it saves.</source>
        <translation>Ein Name im Pfad ist zu lang. Das Limit beträgt 255 Bytes, und TensorFlow hängt beim Speichern etwa 60 an.</translation>
    </message>
    <message>
        <source>Use a shorter name.</source>
        <translation>Verwenden Sie einen kürzeren Namen.</translation>
    </message>
    <message>
        <source>TensorFlow needs {path} to be a folder. Either a file has that name, or, on Windows, the full path has letters outside ASCII.</source>
        <translation>Für TensorFlow muss {path} ein Ordner sein. Entweder trägt eine Datei diesen Namen, oder der vollständige Pfad enthält unter Windows Nicht-ASCII-Zeichen.</translation>
    </message>
    <message>
        <source>Remove that file, or work in a folder whose whole path is ASCII.</source>
        <translation>Entfernen Sie diese Datei oder arbeiten Sie in einem Ordner, dessen ganzer Pfad aus ASCII-Zeichen besteht.</translation>
    </message>
    <message>
        <source>{path} is a folder, and Keras wants to write a file of that name.</source>
        <translation>{path} ist ein Ordner, und Keras will eine Datei dieses Namens schreiben.</translation>
    </message>
    <message>
        <source>Add a file name to the path, such as model.keras.</source>
        <translation>Hängen Sie einen Dateinamen an den Pfad an, etwa model.keras.</translation>
    </message>
    <message>
        <source>The file passed the size limit of its file system (4 GiB on FAT32) or of the process (ulimit -f).</source>
        <translation>Die Datei hat das Größenlimit ihres Dateisystems (4 GiB bei FAT32) oder des Prozesses (ulimit -f) überschritten.</translation>
    </message>
    <message>
        <source>Save to another disk, or raise the limit.</source>
        <translation>Speichern Sie auf einen anderen Datenträger oder erhöhen Sie das Limit.</translation>
    </message>
    <message>
        <source>The save could not rename {path} to its final name. On Windows, another program held the file open or locked: a sync tool, a virus scanner, or a loaded model. A folder of the same name also blocks it.</source>
        <translation>Beim Speichern ließ sich {path} nicht in den endgültigen Namen umbenennen. Unter Windows hielt ein anderes Programm die Datei offen oder gesperrt: ein Sync-Programm, ein Virenscanner oder ein geladenes Modell. Auch ein gleichnamiger Ordner verhindert das.</translation>
    </message>
    <message>
        <source>Another program has the file open, and Windows locks it meanwhile.</source>
        <translation>Ein anderes Programm hat die Datei geöffnet, und Windows sperrt sie so lange.</translation>
    </message>
    <message>
        <source>Another process holds the HDF5 file&apos;s lock. Often it is a forked data worker, a second training run or a notebook that still has the file open.</source>
        <translation>Ein anderer Prozess hält die Sperre der HDF5-Datei. Oft ist es ein geforkter Daten-Worker, ein zweiter Trainingslauf oder ein Notebook, das die Datei noch geöffnet hat.</translation>
    </message>
    <message>
        <source>Close it there, or give each save its own name. HDF5_USE_FILE_LOCKING=FALSE turns the lock off, which is safe if nothing is writing.</source>
        <translation>Schließen Sie sie dort, oder speichern Sie jedes Mal unter einem eigenen Namen. HDF5_USE_FILE_LOCKING=FALSE schaltet die Sperre ab; das ist sicher, solange nichts schreibt.</translation>
    </message>
    <message>
        <source>The file system does not support the lock that HDF5 takes. Network and cluster drives often do not.</source>
        <translation>Das Dateisystem unterstützt die Sperre nicht, die HDF5 setzt. Bei Netz- und Cluster-Laufwerken ist das oft so.</translation>
    </message>
    <message>
        <source>Set HDF5_USE_FILE_LOCKING=FALSE before Python starts.</source>
        <translation>Setzen Sie HDF5_USE_FILE_LOCKING=FALSE, bevor Python startet.</translation>
    </message>
    <message>
        <source>This same process still has the HDF5 file open, often after a load that failed.</source>
        <translation>Derselbe Prozess hat die HDF5-Datei noch geöffnet, oft nach einem fehlgeschlagenen Laden.</translation>
    </message>
    <message>
        <source>Close the h5py.File or restart the kernel, or save under another name.</source>
        <translation>Schließen Sie das h5py.File, starten Sie den Kernel neu oder speichern Sie unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>The storage itself failed. That is usually a network or cloud drive that has lost its connection, or that cannot seek while writing.</source>
        <translation>Der Datenspeicher selbst hat versagt. Meist ist es ein Netz- oder Cloud-Laufwerk, das die Verbindung verloren hat oder beim Schreiben nicht in der Datei springen kann.</translation>
    </message>
    <message>
        <source>Work on the local disk, and copy the finished file. Mount the drive again first.</source>
        <translation>Arbeiten Sie auf dem lokalen Datenträger und kopieren Sie die fertige Datei. Binden Sie das Laufwerk vorher neu ein.</translation>
    </message>
    <message>
        <source>This TensorFlow has no file system for {scheme}://.</source>
        <translation>Dieses TensorFlow hat kein Dateisystem für {scheme}://.</translation>
    </message>
    <message>
        <source>TensorFlow 2.6 and later need the package tensorflow-io for {scheme}://, and Serving 2.7 and later lack it.</source>
        <translation>TensorFlow braucht ab 2.6 für {scheme}:// das Paket tensorflow-io, und in Serving fehlt die Unterstützung ab 2.7.</translation>
    </message>
    <message>
        <source>Install the tensorflow-io that matches TensorFlow, and import tensorflow_io first. For Serving, copy the model to the local disk.</source>
        <translation>Installieren Sie das zu TensorFlow passende tensorflow-io und importieren Sie zuerst tensorflow_io. Kopieren Sie für Serving das Modell auf den lokalen Datenträger.</translation>
    </message>
    <message>
        <source>A remote TPU worker was asked to open a file on this machine, which it cannot reach.</source>
        <translation>Ein entfernter TPU-Worker sollte eine Datei auf diesem Rechner öffnen, die er nicht erreichen kann.</translation>
    </message>
    <message>
        <source>Use a path in a Cloud Storage bucket, or pass options with experimental_io_device=&quot;/job:localhost&quot;.</source>
        <translation>Verwenden Sie einen Pfad in einem Cloud-Storage-Bucket, oder übergeben Sie Optionen mit experimental_io_device=&quot;/job:localhost&quot;.</translation>
    </message>
    <message>
        <source>TensorFlow needs Hadoop&apos;s native library libhdfs.so for hdfs:// paths, and does not find it.</source>
        <translation>TensorFlow braucht für hdfs://-Pfade die native Hadoop-Bibliothek libhdfs.so und findet sie nicht.</translation>
    </message>
    <message>
        <source>Set HADOOP_HDFS_HOME, LD_LIBRARY_PATH, and CLASSPATH from “hadoop classpath --glob”.</source>
        <translation>Setzen Sie HADOOP_HDFS_HOME und LD_LIBRARY_PATH sowie CLASSPATH auf die Ausgabe von „hadoop classpath --glob“.</translation>
    </message>
    <message>
        <source>TensorFlow found no credentials for Cloud Storage, and goes on without. That is enough for a public bucket.</source>
        <translation>TensorFlow hat keine Anmeldedaten für Cloud Storage gefunden und macht ohne weiter. Für einen öffentlichen Bucket genügt das.</translation>
    </message>
    <message>
        <source>The account has no permission for the bucket.</source>
        <translation>Das Konto hat keine Berechtigung für den Bucket.</translation>
    </message>
    <message>
        <source>The bucket in the path does not exist.</source>
        <translation>Der Bucket im Pfad existiert nicht.</translation>
    </message>
    <message>
        <source>TensorFlow looks for the system&apos;s certificates where Debian keeps them, and this system has them elsewhere.</source>
        <translation>TensorFlow sucht die Systemzertifikate dort, wo Debian sie ablegt, und auf diesem System liegen sie woanders.</translation>
    </message>
    <message>
        <source>Set CURL_CA_BUNDLE to the system&apos;s bundle, such as /etc/pki/tls/certs/ca-bundle.crt.</source>
        <translation>Setzen Sie CURL_CA_BUNDLE auf das Bundle des Systems, etwa /etc/pki/tls/certs/ca-bundle.crt.</translation>
    </message>
    <message>
        <source>TensorFlow did not reach the server: {text}.</source>
        <translation>TensorFlow hat den Server nicht erreicht: {text}.</translation>
    </message>
    <message>
        <source>Check the network and any proxy, or copy the model to the local disk.</source>
        <translation>Prüfen Sie das Netzwerk und gegebenenfalls den Proxy, oder kopieren Sie das Modell auf den lokalen Datenträger.</translation>
    </message>
    <message>
        <source>This hides the real error. Windows reported a bad path in its own code page, and TensorFlow could not decode that message. The path does not exist, is too long, or has letters outside ASCII.</source>
        <translation>Das verdeckt den eigentlichen Fehler. Windows hat einen ungültigen Pfad in seiner eigenen Codepage gemeldet, und TensorFlow konnte diese Meldung nicht dekodieren. Der Pfad existiert nicht, ist zu lang oder enthält Nicht-ASCII-Zeichen.</translation>
    </message>
    <message>
        <source>This release takes a path only as a string, and was given a {type}.</source>
        <translation>Diese Version nimmt einen Pfad nur als String an und hat den Typ {type} erhalten.</translation>
    </message>
    <message>
        <source>Pass str(path).</source>
        <translation>Übergeben Sie str(path).</translation>
    </message>
    <message>
        <source>Load a SavedModel with tf.saved_model.load(), or freeze it with “savelens-cli convert MODEL --to frozen -o OUT”. Parse a .pbtxt with text_format.Parse(), and a .meta with import_meta_graph().</source>
        <translation>Laden Sie ein SavedModel mit tf.saved_model.load(), oder frieren Sie es mit „savelens-cli convert MODEL --to frozen -o OUT“ ein. Parsen Sie eine .pbtxt mit text_format.Parse() und eine .meta mit import_meta_graph().</translation>
    </message>
    <message>
        <source>The file does not parse. Usually it is an incomplete download or a Git LFS pointer, but TensorFlow gives this same error for every kind of damage.</source>
        <translation>Die Datei lässt sich nicht parsen. Meist ist sie ein unvollständiger Download oder ein Git-LFS-Zeiger, aber TensorFlow meldet bei jeder Art von Schaden denselben Fehler.</translation>
    </message>
    <message>
        <source>“savelens-cli diagnose” tells which it is. Then download or copy the file again.</source>
        <translation>„savelens-cli diagnose“ sagt, was zutrifft. Laden Sie die Datei dann erneut herunter oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The graph is larger than protobuf&apos;s limit of 2 GiB, almost always because weights or data are embedded in it as constants. A loop that keeps adding ops has the same effect.</source>
        <translation>Der Graph überschreitet das Protobuf-Limit von 2 GiB, fast immer, weil Gewichte oder Daten als Konstanten darin eingebettet sind. Eine Schleife, die immer weitere Ops hinzufügt, wirkt genauso.</translation>
    </message>
    <message>
        <source>The SavedModel&apos;s graph was found, but {path}.index was not.</source>
        <translation>Der Graph des SavedModels wurde gefunden, {path}.index aber nicht.</translation>
    </message>
    <message>
        <source>The loader found no variables/variables.index. That is harmless only for a frozen model.</source>
        <translation>Der Loader hat keine variables/variables.index gefunden. Das ist nur bei einem eingefrorenen Modell harmlos.</translation>
    </message>
    <message>
        <source>The model initializes a table from {path}, which does not exist.</source>
        <translation>Das Modell initialisiert eine Tabelle aus der Datei {path}, die nicht existiert.</translation>
    </message>
    <message>
        <source>There is no saved_model.pb directly in {path}. The path may not exist, be one level above or below the model&apos;s folder, or be a checkpoint.</source>
        <translation>Direkt in {path} liegt keine saved_model.pb. Vielleicht existiert der Pfad nicht, liegt eine Ebene über oder unter dem Modellordner oder ist ein Checkpoint.</translation>
    </message>
    <message>
        <source>Check the path: it must be the folder that contains saved_model.pb. Drop the folder above on Savelens, and it finds the model.</source>
        <translation>Prüfen Sie den Pfad: Er muss der Ordner sein, der saved_model.pb enthält. Ziehen Sie den übergeordneten Ordner auf Savelens, dann findet es das Modell.</translation>
    </message>
    <message>
        <source>There is no saved_model.pb directly in the given folder. The path may not exist, or be one level above or below the model&apos;s folder.</source>
        <translation>Direkt im angegebenen Ordner liegt keine saved_model.pb. Vielleicht existiert der Pfad nicht oder liegt eine Ebene über oder unter dem Modellordner.</translation>
    </message>
    <message>
        <source>{path} does not exist, or is not the kind of file that this call reads. Keras 2 looks for a SavedModel whenever it cannot open a path as HDF5.</source>
        <translation>{path} existiert nicht oder ist nicht die Art von Datei, die dieser Aufruf liest. Keras 2 sucht immer dann ein SavedModel, wenn es einen Pfad nicht als HDF5 öffnen kann.</translation>
    </message>
    <message>
        <source>Check the path and the working directory, and load a Keras file with keras.models.load_model().</source>
        <translation>Prüfen Sie den Pfad und das Arbeitsverzeichnis, und laden Sie eine Keras-Datei mit keras.models.load_model().</translation>
    </message>
    <message>
        <source>The loader wants a SavedModel&apos;s folder, and was given the file {path}.</source>
        <translation>Der Loader erwartet den Ordner eines SavedModels und hat die Datei {path} erhalten.</translation>
    </message>
    <message>
        <source>Pass the folder that contains saved_model.pb. Turn a frozen graph into a SavedModel with “savelens-cli convert MODEL --to saved_model -o OUT”.</source>
        <translation>Übergeben Sie den Ordner, der saved_model.pb enthält. Einen eingefrorenen Graphen wandeln Sie mit „savelens-cli convert MODEL --to saved_model -o OUT“ in ein SavedModel um.</translation>
    </message>
    <message>
        <source>Write a real SavedModel with “savelens-cli convert MODEL --to saved_model -o OUT”.</source>
        <translation>Schreiben Sie mit „savelens-cli convert MODEL --to saved_model -o OUT“ ein echtes SavedModel.</translation>
    </message>
    <message>
        <source>This one has {found}.</source>
        <translation>Diese Datei hat {found}.</translation>
    </message>
    <message>
        <source>Pass the tags that “savelens-cli inspect” shows, or export with tags=[&quot;serve&quot;].</source>
        <translation>Übergeben Sie die Tags, die „savelens-cli inspect“ anzeigt, oder exportieren Sie mit tags=[&quot;serve&quot;].</translation>
    </message>
    <message>
        <source>The text has a field {field}, which {type} lacks. The file is binary, is of another message type, or is for a newer release.</source>
        <translation>Der Text enthält ein Feld {field}, das {type} nicht hat. Die Datei ist binär, hat einen anderen Nachrichtentyp oder ist für eine neuere Version gedacht.</translation>
    </message>
    <message>
        <source>Parse a binary file with ParseFromString(). For a text file, upgrade the package that defines the message, or remove the field.</source>
        <translation>Parsen Sie eine Binärdatei mit ParseFromString(). Bei einer Textdatei aktualisieren Sie das Paket, das die Nachricht definiert, oder entfernen Sie das Feld.</translation>
    </message>
    <message>
        <source>The line and column are {found}.</source>
        <translation>Zeile und Spalte: {found}.</translation>
    </message>
    <message>
        <source>Open a binary graph with mode &quot;rb&quot;, and read it with ParseFromString().</source>
        <translation>Öffnen Sie einen binären Graphen im Modus &quot;rb&quot; und lesen Sie ihn mit ParseFromString().</translation>
    </message>
    <message>
        <source>The file is not the binary protobuf message that it was parsed as. It may be a graph in text form, a saved_model.pb or a .meta.</source>
        <translation>Die Datei ist nicht die binäre Protobuf-Nachricht, als die sie geparst wurde. Sie kann ein Graph in Textform, eine saved_model.pb oder eine .meta sein.</translation>
    </message>
    <message>
        <source>The file is not a binary GraphDef. Usually it is a saved_model.pb, which is another message, or else a graph in text form or a damaged download.</source>
        <translation>Die Datei ist kein binäres GraphDef. Meist ist sie eine saved_model.pb, also eine andere Nachricht, sonst ein Graph in Textform oder ein beschädigter Download.</translation>
    </message>
    <message>
        <source>The file does not parse. It is an incomplete or damaged download, or another kind of file, such as a saved_model.pb that is read as a frozen graph.</source>
        <translation>Die Datei lässt sich nicht parsen. Sie ist ein unvollständiger oder beschädigter Download oder eine andere Art von Datei, etwa eine saved_model.pb, die als eingefrorener Graph gelesen wird.</translation>
    </message>
    <message>
        <source>The SavedModel has no fingerprint.pb, as is usual before TensorFlow 2.12. It loads all the same.</source>
        <translation>Das SavedModel hat keine fingerprint.pb, wie vor TensorFlow 2.12 üblich. Es lässt sich trotzdem laden.</translation>
    </message>
    <message>
        <source>The SavedModel has several graphs, and the call does not say which to load.</source>
        <translation>Das SavedModel hat mehrere Graphen, und der Aufruf gibt nicht an, welcher geladen werden soll.</translation>
    </message>
    <message>
        <source>Their tags are {found}.</source>
        <translation>Ihre Tags sind {found}.</translation>
    </message>
    <message>
        <source>Pass the tags of one as tags=, such as [&quot;serve&quot;], or [] for a module of Hub.</source>
        <translation>Übergeben Sie die Tags eines Graphen als tags=, etwa [&quot;serve&quot;], oder [] für ein Hub-Modul.</translation>
    </message>
    <message>
        <source>Freeze it again in inference mode, with only the inference outputs. Or cut those ops out with “savelens-cli fix MODEL --only graph/type-mismatch -o OUT”.</source>
        <translation>Frieren Sie das Modell im Inferenzmodus erneut ein, nur mit den Inferenzausgaben. Oder schneiden Sie diese Ops mit „savelens-cli fix MODEL --only graph/type-mismatch -o OUT“ heraus.</translation>
    </message>
    <message>
        <source>This TensorFlow has no op {op}. It comes from a package that was not imported, or from a newer release.</source>
        <translation>Dieses TensorFlow hat keine Op {op}. Sie stammt aus einem Paket, das nicht importiert wurde, oder aus einer neueren Version.</translation>
    </message>
    <message>
        <source>Import the package that registers it, or load its library with tf.load_op_library(), before you load the model. Otherwise upgrade TensorFlow or Serving.</source>
        <translation>Importieren Sie vor dem Laden des Modells das Paket, das sie registriert, oder laden Sie ihre Bibliothek mit tf.load_op_library(). Aktualisieren Sie andernfalls TensorFlow oder Serving.</translation>
    </message>
    <message>
        <source>The op {op} is not part of TensorFlow. It comes from {package}.</source>
        <translation>Die Op {op} gehört nicht zu TensorFlow. Sie stammt aus {package}.</translation>
    </message>
    <message>
        <source>Import {package} before you load the model. TensorFlow Serving and the C API need its library too.</source>
        <translation>Importieren Sie {package}, bevor Sie das Modell laden. Auch TensorFlow Serving und die C-API brauchen dessen Bibliothek.</translation>
    </message>
    <message>
        <source>TensorFlow {release} has the op {op}. The TensorFlow or Serving that reads the model is older than the one that wrote it, or was built without that op.</source>
        <translation>TensorFlow {release} hat die Op {op}. Das TensorFlow oder Serving, das das Modell liest, ist älter als das, das es geschrieben hat, oder wurde ohne diese Op gebaut.</translation>
    </message>
    <message>
        <source>The importer does not know the op or the function {op}. It comes from a package that was not imported, or from a newer release.</source>
        <translation>Der Importer kennt die Op oder Funktion {op} nicht. Sie stammt aus einem Paket, das nicht importiert wurde, oder aus einer neueren Version.</translation>
    </message>
    <message>
        <source>Its op is {owner}.</source>
        <translation>Seine Op ist {owner}.</translation>
    </message>
    <message>
        <source>Upgrade to the release that wrote it. If the attribute has its default value, “savelens-cli fix MODEL --tensorflow VERSION -o OUT” drops it.</source>
        <translation>Aktualisieren Sie auf die Version, die die Datei geschrieben hat. Hat das Attribut seinen Standardwert, entfernt „savelens-cli fix MODEL --tensorflow VERSION -o OUT“ es.</translation>
    </message>
    <message>
        <source>A newer TensorFlow wrote the attribute {setting}. This one ignores it, which is harmless if it has its default value.</source>
        <translation>Ein neueres TensorFlow hat das Attribut {setting} geschrieben. Dieses ignoriert es; das ist harmlos, wenn es seinen Standardwert hat.</translation>
    </message>
    <message>
        <source>The graph was written by a newer TensorFlow than the one that reads it.</source>
        <translation>Der Graph wurde von einem neueren TensorFlow geschrieben als dem, das ihn liest.</translation>
    </message>
    <message>
        <source>The graph is from a very old TensorFlow, and has an op that has since been removed.</source>
        <translation>Der Graph stammt aus einem sehr alten TensorFlow und hat eine Op, die inzwischen entfernt wurde.</translation>
    </message>
    <message>
        <source>Load it with the release that wrote it, or build the model in code and restore its variables.</source>
        <translation>Laden Sie ihn mit der Version, die ihn geschrieben hat, oder bauen Sie das Modell im Code und stellen Sie seine Variablen wieder her.</translation>
    </message>
    <message>
        <source>A node lacks an attribute that has no default. A tool that edited the graph left it out.</source>
        <translation>Einem Knoten fehlt ein Attribut, das keinen Standardwert hat. Ein Werkzeug, das den Graphen bearbeitet hat, hat es weggelassen.</translation>
    </message>
    <message>
        <source>A collection of the meta graph lists {name}, which is no node.</source>
        <translation>Eine Collection des Metagraphen führt {name} auf, das kein Knoten ist.</translation>
    </message>
    <message>
        <source>The program uses the name {node}, which the graph does not have. import_graph_def() puts “import/” before every name unless you pass name=&quot;&quot;, and a signature&apos;s keys are not node names.</source>
        <translation>Das Programm verwendet den Namen {node}, den es im Graphen nicht gibt. import_graph_def() stellt jedem Namen „import/“ voran, sofern Sie nicht name=&quot;&quot; übergeben, und die Schlüssel einer Signatur sind keine Knotennamen.</translation>
    </message>
    <message>
        <source>Look up the real name with “savelens-cli summary”, or in the graph view.</source>
        <translation>Schlagen Sie den richtigen Namen mit „savelens-cli summary“ oder in der Graphansicht nach.</translation>
    </message>
    <message>
        <source>{node} names a tensor, and this call wants the name of a node.</source>
        <translation>{node} bezeichnet einen Tensor, und dieser Aufruf erwartet den Namen eines Knotens.</translation>
    </message>
    <message>
        <source>Leave out the colon and the number.</source>
        <translation>Lassen Sie den Doppelpunkt und die Zahl weg.</translation>
    </message>
    <message>
        <source>{node} names a node, and this call wants the name of a tensor.</source>
        <translation>{node} bezeichnet einen Knoten, und dieser Aufruf erwartet den Namen eines Tensors.</translation>
    </message>
    <message>
        <source>Write {node}:0.</source>
        <translation>Schreiben Sie {node}:0.</translation>
    </message>
    <message>
        <source>The Saver belongs to another graph than the session.</source>
        <translation>Der Saver gehört zu einem anderen Graphen als die Session.</translation>
    </message>
    <message>
        <source>Create the session after the import or the reset, in the same graph as the Saver.</source>
        <translation>Erzeugen Sie die Session nach dem Import oder dem Zurücksetzen, im selben Graphen wie den Saver.</translation>
    </message>
    <message>
        <source>import_graph_def() takes a parsed GraphDef, and was given a path, bytes or another message.</source>
        <translation>import_graph_def() erwartet ein geparstes GraphDef und hat einen Pfad, Bytes oder eine andere Nachricht erhalten.</translation>
    </message>
    <message>
        <source>Read the file in binary mode, and parse it with GraphDef().ParseFromString().</source>
        <translation>Lesen Sie die Datei im Binärmodus und parsen Sie sie mit GraphDef().ParseFromString().</translation>
    </message>
    <message>
        <source>The graph is None. import_graph_def() returns no graph: it adds to the default one.</source>
        <translation>Der Graph ist None. import_graph_def() gibt keinen Graphen zurück, sondern ergänzt den Standardgraphen.</translation>
    </message>
    <message>
        <source>Import inside “with tf.Graph().as_default() as graph:”, and use that graph.</source>
        <translation>Importieren Sie innerhalb von „with tf.Graph().as_default() as graph:“ und verwenden Sie diesen Graphen.</translation>
    </message>
    <message>
        <source>A table or an iterator is used, and nothing has run its initializer. A Keras lookup layer that was rebuilt from JSON or from an .h5 has lost its vocabulary.</source>
        <translation>Eine Tabelle oder ein Iterator wird verwendet, ohne dass der zugehörige Initializer ausgeführt wurde. Ein Lookup-Layer von Keras, der aus JSON oder aus einer .h5 rekonstruiert wurde, hat sein Vokabular verloren.</translation>
    </message>
    <message>
        <source>Run tf.compat.v1.tables_initializer(), and export with it as main_op. Save a Keras model whole, as .keras.</source>
        <translation>Führen Sie tf.compat.v1.tables_initializer() aus und exportieren Sie damit als main_op. Speichern Sie ein Keras-Modell vollständig, als .keras.</translation>
    </message>
    <message>
        <source>The outputs need the placeholder {name}, which was not fed. If you did feed one of that kind, the graph may have been built or imported twice.</source>
        <translation>Die Ausgaben brauchen den Platzhalter {name}, der keinen Wert erhalten hat. Haben Sie einem solchen doch einen Wert gegeben, wurde der Graph vielleicht zweimal gebaut oder importiert.</translation>
    </message>
    <message>
        <source>Feed it too. For a model to serve, add it to the signature&apos;s inputs or give it a default, and export again.</source>
        <translation>Geben Sie auch ihm einen Wert. Nehmen Sie ihn bei einem Modell fürs Serving in die Eingaben der Signatur auf oder geben Sie ihm einen Standardwert, und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>The graph was frozen with its training ops: {node} updates or reads {variable} as a variable, and that has become a constant.</source>
        <translation>Der Graph wurde mit seinen Trainings-Ops eingefroren: {node} aktualisiert oder liest {variable} als Variable, doch daraus ist eine Konstante geworden.</translation>
    </message>
    <message>
        <source>The node {node} expects {wanted}, and is given {found}. A tool that edited the graph, or an input_map, changed one side only.</source>
        <translation>Der Knoten {node} erwartet {wanted} und erhält {found}. Ein Werkzeug, das den Graphen bearbeitet hat, oder eine input_map hat nur eine Seite geändert.</translation>
    </message>
    <message>
        <source>A node refers to {name}, which is not in the graph. A tool that pruned or edited the graph removed it.</source>
        <translation>Ein Knoten verweist auf {name}, das im Graphen fehlt. Ein Werkzeug, das den Graphen beschnitten oder bearbeitet hat, hat es entfernt.</translation>
    </message>
    <message>
        <source>A node has the wrong number of inputs, or reads an output that does not exist. Graph tools leave such nodes when they rewrite the training branch of a frozen model.</source>
        <translation>Ein Knoten hat die falsche Anzahl von Eingaben oder liest eine Ausgabe, die nicht existiert. Graphwerkzeuge hinterlassen solche Knoten, wenn sie den Trainingszweig eines eingefrorenen Modells umschreiben.</translation>
    </message>
    <message>
        <source>Freeze the model in inference mode, and export the graph again.</source>
        <translation>Frieren Sie das Modell im Inferenzmodus ein und exportieren Sie den Graphen erneut.</translation>
    </message>
    <message>
        <source>Two nodes have the name {name}.</source>
        <translation>Zwei Knoten heißen {name}.</translation>
    </message>
    <message>
        <source>A gradient was requested of an op that has none. In a loaded model, and above all for IdentityN, that means that the model was saved without its custom gradients.</source>
        <translation>Ein Gradient wurde für eine Op angefordert, die keinen hat. Bei einem geladenen Modell, vor allem bei IdentityN, heißt das, dass es ohne seine Custom Gradients gespeichert wurde.</translation>
    </message>
    <message>
        <source>The model was saved without its custom gradients. That matters only if you train it.</source>
        <translation>Das Modell wurde ohne seine Custom Gradients gespeichert. Das ist nur wichtig, wenn Sie es trainieren.</translation>
    </message>
    <message>
        <source>TensorFlow frees a loaded table too late, while Python exits. The program&apos;s work was done by then.</source>
        <translation>TensorFlow gibt eine geladene Tabelle zu spät frei, während Python sich beendet. Die Arbeit des Programms war da schon erledigt.</translation>
    </message>
    <message>
        <source>{op} is the name of an op, which the importer does not know. It comes from tf.contrib or another package that was not imported, or from a newer release.</source>
        <translation>{op} ist der Name einer Op, die der Importer nicht kennt. Sie stammt aus tf.contrib oder einem anderen Paket, das nicht importiert wurde, oder aus einer neueren Version.</translation>
    </message>
    <message>
        <source>Import that package before you load the graph, or upgrade TensorFlow.</source>
        <translation>Importieren Sie dieses Paket, bevor Sie den Graphen laden, oder aktualisieren Sie TensorFlow.</translation>
    </message>
    <message>
        <source>The graph was frozen with its training ops: one of them updates a variable, which has become a constant.</source>
        <translation>Der Graph wurde mit seinen Trainings-Ops eingefroren: Eine davon aktualisiert eine Variable, die zu einer Konstante geworden ist.</translation>
    </message>
    <message>
        <source>An older TensorFlow recorded shapes for {node} that this one infers differently.</source>
        <translation>Ein älteres TensorFlow hat für {node} Formen vermerkt, die dieses anders herleitet.</translation>
    </message>
    <message>
        <source>Delete the attribute _output_shapes from the nodes, or load it with the release that wrote it. Gradient nodes can be cut off with “savelens-cli convert MODEL --to frozen -o OUT”.</source>
        <translation>Löschen Sie das Attribut _output_shapes aus den Knoten, oder laden Sie den Graphen mit der Version, die ihn geschrieben hat. Gradientenknoten lassen sich mit „savelens-cli convert MODEL --to frozen -o OUT“ abschneiden.</translation>
    </message>
    <message>
        <source>TensorFlow Hub&apos;s cache has the folder {path}, but no model in it. The system has cleaned out its temporary files, or a download was cut off.</source>
        <translation>Im Cache von TensorFlow Hub gibt es den Ordner {path}, aber kein Modell darin. Das System hat seine temporären Dateien aufgeräumt, oder ein Download wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Delete that folder, so that Hub downloads the model again. Set TFHUB_CACHE_DIR to a lasting place.</source>
        <translation>Löschen Sie diesen Ordner, damit Hub das Modell erneut herunterlädt. Setzen Sie TFHUB_CACHE_DIR auf einen dauerhaften Ort.</translation>
    </message>
    <message>
        <source>hub.KerasLayer is a layer of Keras 2, and this model is one of Keras 3, which tf.keras has been since TensorFlow 2.16.</source>
        <translation>hub.KerasLayer ist ein Layer von Keras 2, und dieses Modell gehört zu Keras 3, das seit TensorFlow 2.16 hinter tf.keras steht.</translation>
    </message>
    <message>
        <source>Build or load the model with tf_keras, or set TF_USE_LEGACY_KERAS=1 before you import TensorFlow.</source>
        <translation>Bauen oder laden Sie das Modell mit tf_keras, oder setzen Sie TF_USE_LEGACY_KERAS=1, bevor Sie TensorFlow importieren.</translation>
    </message>
    <message>
        <source>What Hub downloaded is not a model&apos;s archive. Usually it is a web page: the model&apos;s own, or that of a proxy.</source>
        <translation>Was Hub heruntergeladen hat, ist kein Modellarchiv. Meist ist es eine Webseite: die des Modells oder die eines Proxys.</translation>
    </message>
    <message>
        <source>Download and unpack the model by hand, and pass its folder.</source>
        <translation>Laden Sie das Modell von Hand herunter, entpacken Sie es und übergeben Sie seinen Ordner.</translation>
    </message>
    <message>
        <source>hub.Module reads only the TensorFlow 1 format of Hub, and the folder has no tfhub_module.pb. It is a TensorFlow 2 SavedModel, or an emptied cache folder.</source>
        <translation>hub.Module liest nur das Hub-Format von TensorFlow 1, und der Ordner enthält keine tfhub_module.pb. Er ist ein SavedModel von TensorFlow 2 oder ein geleerter Cache-Ordner.</translation>
    </message>
    <message>
        <source>Use hub.load() or hub.KerasLayer. If the folder is in the cache, delete it.</source>
        <translation>Verwenden Sie hub.load() oder hub.KerasLayer. Liegt der Ordner im Cache, löschen Sie ihn.</translation>
    </message>
    <message>
        <source>The handle is neither a URL nor a folder that exists.</source>
        <translation>Das Handle ist weder eine URL noch ein vorhandener Ordner.</translation>
    </message>
    <message>
        <source>Hub is waiting for another process to download the model, or for one that was killed and left its lock.</source>
        <translation>Hub wartet auf einen anderen Prozess, der das Modell herunterlädt, oder auf einen, der abgebrochen wurde und seine Sperre hinterlassen hat.</translation>
    </message>
    <message>
        <source>Wait, or delete the .lock file in TFHUB_CACHE_DIR.</source>
        <translation>Warten Sie, oder löschen Sie die .lock-Datei in TFHUB_CACHE_DIR.</translation>
    </message>
    <message>
        <source>tensorflow_hub 0.16 removed its TensorFlow 1 interface, and {attribute} with it.</source>
        <translation>tensorflow_hub 0.16 hat seine Schnittstelle für TensorFlow 1 entfernt und damit auch {attribute}.</translation>
    </message>
    <message>
        <source>Use hub.load() or hub.KerasLayer, or install tensorflow_hub 0.15 with TensorFlow 2.15.</source>
        <translation>Verwenden Sie hub.load() oder hub.KerasLayer, oder installieren Sie tensorflow_hub 0.15 mit TensorFlow 2.15.</translation>
    </message>
    <message>
        <source>The signature returns a dictionary, and hub.KerasLayer was not told which of its outputs to take.</source>
        <translation>Die Signatur gibt ein Dictionary zurück, und hub.KerasLayer wurde nicht mitgeteilt, welche der Ausgaben es nehmen soll.</translation>
    </message>
    <message>
        <source>Pass an output_key that it has, or signature_outputs_as_dict=True.</source>
        <translation>Übergeben Sie einen output_key, den sie hat, oder signature_outputs_as_dict=True.</translation>
    </message>
    <message>
        <source>A module in the TensorFlow 1 format of Hub cannot be trained as a Keras layer.</source>
        <translation>Ein Modul im Hub-Format von TensorFlow 1 lässt sich nicht als Keras-Layer trainieren.</translation>
    </message>
    <message>
        <source>Pass trainable=False, or use the model&apos;s TensorFlow 2 version.</source>
        <translation>Übergeben Sie trainable=False oder verwenden Sie die Fassung des Modells für TensorFlow 2.</translation>
    </message>
    <message>
        <source>Python does not trust the server&apos;s certificate. It has no certificates installed, as on macOS at first, or a proxy signs the traffic.</source>
        <translation>Python vertraut dem Zertifikat des Servers nicht. Es sind keine Zertifikate installiert, wie anfangs unter macOS, oder ein Proxy signiert den Datenverkehr.</translation>
    </message>
    <message>
        <source>Run “Install Certificates.command”, or set SSL_CERT_FILE to your bundle.</source>
        <translation>Führen Sie „Install Certificates.command“ aus oder setzen Sie SSL_CERT_FILE auf Ihr Bundle.</translation>
    </message>
    <message>
        <source>The model could not be downloaded. The network or a proxy blocks it, or it has moved, as the models of TensorFlow Hub have to Kaggle.</source>
        <translation>Das Modell konnte nicht heruntergeladen werden. Das Netzwerk oder ein Proxy blockiert es, oder es ist umgezogen, wie die Modelle von TensorFlow Hub zu Kaggle.</translation>
    </message>
    <message>
        <source>The weights in Keras&apos;s cache are incomplete, and do not match their hash.</source>
        <translation>Die Gewichte im Cache von Keras sind unvollständig und passen nicht zu ihrem Hash.</translation>
    </message>
    <message>
        <source>JAX is newer than this TensorFlow: it writes modules of version {wanted}, and TensorFlow takes up to {found}.</source>
        <translation>JAX ist neuer als dieses TensorFlow: Es schreibt Module der Version {wanted}, und TensorFlow akzeptiert höchstens {found}.</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or pin JAX to a release of the same age.</source>
        <translation>Aktualisieren Sie TensorFlow oder legen Sie JAX auf eine gleich alte Version fest.</translation>
    </message>
    <message>
        <source>jax2tf lowered the model for another platform than {platform}, on which it is run.</source>
        <translation>jax2tf hat das Modell für eine andere Plattform übersetzt als {platform}, wo es ausgeführt wird.</translation>
    </message>
    <message>
        <source>The XLA module calls a routine that jaxlib provides and TensorFlow does not.</source>
        <translation>Das XLA-Modul ruft eine Routine auf, die jaxlib bereitstellt, TensorFlow aber nicht.</translation>
    </message>
    <message>
        <source>It is {routine}.</source>
        <translation>Es handelt sich um {routine}.</translation>
    </message>
    <message>
        <source>jax2tf needs one entry in polymorphic_shapes for each argument, with a name for each dimension that is None.</source>
        <translation>jax2tf braucht für jedes Argument einen Eintrag in polymorphic_shapes, mit einem Namen für jede Dimension, die None ist.</translation>
    </message>
    <message>
        <source>Pass, for example, polymorphic_shapes=[&quot;b, ...&quot;].</source>
        <translation>Übergeben Sie zum Beispiel polymorphic_shapes=[&quot;b, ...&quot;].</translation>
    </message>
    <message>
        <source>The function compares or divides a dimension that is symbolic in the export, and JAX cannot decide the result.</source>
        <translation>Die Funktion vergleicht oder teilt eine Dimension, die im Export symbolisch ist, und JAX kann das Ergebnis nicht bestimmen.</translation>
    </message>
    <message>
        <source>Fix that dimension in polymorphic_shapes, or state what holds for it in polymorphic_constraints.</source>
        <translation>Legen Sie diese Dimension in polymorphic_shapes fest, oder geben Sie in polymorphic_constraints an, was für sie gilt.</translation>
    </message>
    <message>
        <source>{dimension} is a symbolic dimension of jax2tf, and early Keras 3 does not accept those in a shape.</source>
        <translation>{dimension} ist eine symbolische Dimension von jax2tf, und frühe Versionen von Keras 3 akzeptieren solche in einer Form nicht.</translation>
    </message>
    <message>
        <source>Upgrade Keras, or export with the TensorFlow backend.</source>
        <translation>Aktualisieren Sie Keras oder exportieren Sie mit dem TensorFlow-Backend.</translation>
    </message>
    <message>
        <source>Keras 3.0 to 3.15 misread the short name {name} in the compile settings of an .h5.</source>
        <translation>Keras 3.0 bis 3.15 lesen den Kurznamen {name} in den Compile-Einstellungen einer .h5 falsch.</translation>
    </message>
    <message>
        <source>Pass compile=False, or upgrade to Keras 3.16. “savelens-cli convert MODEL --to keras -o OUT” also writes a file that loads.</source>
        <translation>Übergeben Sie compile=False oder aktualisieren Sie auf Keras 3.16. Auch „savelens-cli convert MODEL --to keras -o OUT“ schreibt eine Datei, die sich laden lässt.</translation>
    </message>
    <message>
        <source>“savelens-cli convert MODEL --to keras -o OUT” writes a file that loads. Upgrading Keras also helps for a .keras file.</source>
        <translation>„savelens-cli convert MODEL --to keras -o OUT“ schreibt eine Datei, die sich laden lässt. Bei einer .keras-Datei hilft es auch, Keras zu aktualisieren.</translation>
    </message>
    <message>
        <source>The config refers to a call of a layer that Keras does not find. Keras 3 numbers calls wrongly for a layer that another model uses too, and counts those of a nested model differently from Keras 2.</source>
        <translation>Die Konfiguration verweist auf den Aufruf eines Layers, den Keras nicht findet. Keras 3 nummeriert die Aufrufe eines Layers falsch, den auch ein anderes Modell verwendet, und zählt die eines verschachtelten Modells anders als Keras 2.</translation>
    </message>
    <message>
        <source>“savelens-cli fix” renumbers the calls. Or build the model in code, and call load_weights().</source>
        <translation>„savelens-cli fix“ nummeriert die Aufrufe neu. Oder bauen Sie das Modell im Code und rufen Sie load_weights() auf.</translation>
    </message>
    <message>
        <source>Upgrade Keras. Or build the model in code, and call load_weights() on this file.</source>
        <translation>Aktualisieren Sie Keras. Oder bauen Sie das Modell im Code und rufen Sie load_weights() mit dieser Datei auf.</translation>
    </message>
    <message>
        <source>Turn the file into a .keras with “savelens-cli convert MODEL --to keras -o OUT”, and save as .keras from now on.</source>
        <translation>Wandeln Sie die Datei mit „savelens-cli convert MODEL --to keras -o OUT“ in eine .keras um, und speichern Sie künftig als .keras.</translation>
    </message>
    <message>
        <source>A layer was passed as activation=. Early Keras 3 saves that, and cannot load it.</source>
        <translation>Ein Layer wurde als activation= übergeben. Frühe Versionen von Keras 3 speichern das, können es aber nicht laden.</translation>
    </message>
    <message>
        <source>Upgrade Keras. In the model&apos;s code, pass the activation&apos;s name, or add it as a layer of its own.</source>
        <translation>Aktualisieren Sie Keras. Übergeben Sie im Code des Modells den Namen der Aktivierung, oder fügen Sie sie als eigenen Layer hinzu.</translation>
    </message>
    <message>
        <source>Keras 3 takes the output of a functional model within a Sequential for a list, and so gives {layer} two inputs.</source>
        <translation>Keras 3 hält die Ausgabe eines funktionalen Modells in einem Sequential für eine Liste und gibt {layer} daher zwei Eingaben.</translation>
    </message>
    <message>
        <source>When Keras 3 rebuilds a nested model, it can turn its single output into a list of one, which {class} then receives.</source>
        <translation>Wenn Keras 3 ein verschachteltes Modell rekonstruiert, kann es dessen einzige Ausgabe in eine einelementige Liste verwandeln, die {class} dann erhält.</translation>
    </message>
    <message>
        <source>The layer is {layer}.</source>
        <translation>Der Layer ist {layer}.</translation>
    </message>
    <message>
        <source>Keras 3.2.0 lists the variables of a frozen layer twice, so it expects {wanted} for {layer} where the file rightly has {found}.</source>
        <translation>Keras 3.2.0 führt die Variablen eines eingefrorenen Layers doppelt auf und erwartet daher {wanted} für {layer}, wo die Datei richtigerweise {found} hat.</translation>
    </message>
    <message>
        <source>Upgrade Keras.</source>
        <translation>Aktualisieren Sie Keras.</translation>
    </message>
    <message>
        <source>Keras 3.4 and earlier compare the saved input shape, a list, with the tuple {wanted}, and take them for different.</source>
        <translation>Keras 3.4 und älter vergleichen die gespeicherte Eingabeform, eine Liste, mit dem Tupel {wanted} und halten beide für verschieden.</translation>
    </message>
    <message>
        <source>The model has weights of its own that the file lacks. Early Keras 3 says this wrongly of every model when by_name=True is passed.</source>
        <translation>Das Modell hat eigene Gewichte, die in der Datei fehlen. Frühe Versionen von Keras 3 melden das fälschlich bei jedem Modell, wenn by_name=True übergeben wird.</translation>
    </message>
    <message>
        <source>Upgrade Keras, or leave out by_name=True.</source>
        <translation>Aktualisieren Sie Keras oder lassen Sie by_name=True weg.</translation>
    </message>
    <message>
        <source>{name} is an operation, such as x / 255 or a mask. Keras 3 writes those to an .h5 file, and cannot read them back.</source>
        <translation>{name} ist eine Operation, etwa x / 255 oder eine Maske. Keras 3 schreibt solche in eine .h5-Datei, kann sie aber nicht wieder lesen.</translation>
    </message>
    <message>
        <source>The model applies an operation to a tensor, such as x + y. Keras 3 writes that to an .h5 file, and reads it back as a layer, which takes other arguments.</source>
        <translation>Das Modell wendet eine Operation auf einen Tensor an, etwa x + y. Keras 3 schreibt sie in eine .h5-Datei und liest sie als Layer wieder ein, der andere Argumente erwartet.</translation>
    </message>
    <message>
        <source>A tf.nn function was used as an activation, and Keras saved it under its internal name {name}.</source>
        <translation>Eine Funktion aus tf.nn wurde als Aktivierung verwendet, und Keras hat sie unter ihrem internen Namen {name} gespeichert.</translation>
    </message>
    <message>
        <source>Pass it in custom_objects under that name. In the model&apos;s code, give the activation as a string.</source>
        <translation>Übergeben Sie sie unter diesem Namen in custom_objects. Geben Sie die Aktivierung im Code des Modells als String an.</translation>
    </message>
    <message>
        <source>Keras 2.11 to 2.15 cannot restore a legacy {class} from a .keras file, and they switch to the legacy optimizers on Apple silicon.</source>
        <translation>Keras 2.11 bis 2.15 können die Legacy-Variante von {class} nicht aus einer .keras-Datei wiederherstellen, wechseln auf Apple Silicon aber zu den Legacy-Optimizern.</translation>
    </message>
    <message>
        <source>The optimizer was built for other variables than those that it is to train. That is so after Keras 3 has loaded an .h5, and after layers have been unfrozen or replaced.</source>
        <translation>Der Optimizer wurde für andere Variablen gebaut als die, die er trainieren soll. Das ist der Fall, nachdem Keras 3 eine .h5 geladen hat und nachdem Layer wieder trainierbar gemacht oder ersetzt wurden.</translation>
    </message>
    <message>
        <source>Compile the model again with a new optimizer.</source>
        <translation>Kompilieren Sie das Modell erneut, mit einem neuen Optimizer.</translation>
    </message>
    <message>
        <source>{layer} has no symbolic input or output. A subclassed model has none, and neither has a Sequential that Keras 3 has just loaded.</source>
        <translation>{layer} hat keine symbolische Ein- oder Ausgabe. Ein Modell aus einer Unterklasse hat keine, ebenso wenig ein Sequential, das Keras 3 gerade geladen hat.</translation>
    </message>
    <message>
        <source>Use model.inputs and model.outputs, or call the model on a keras.Input first.</source>
        <translation>Verwenden Sie model.inputs und model.outputs, oder rufen Sie das Modell zuerst mit einem keras.Input auf.</translation>
    </message>
    <message>
        <source>ModelCheckpoint in Keras 2.13 and 2.14 passes options to a .keras save, which refuses them. Your call is not at fault.</source>
        <translation>ModelCheckpoint übergibt in Keras 2.13 und 2.14 options an das Speichern als .keras, das sie ablehnt. An Ihrem Aufruf liegt es nicht.</translation>
    </message>
    <message>
        <source>Upgrade to 2.15 or later, or end the name in .h5.</source>
        <translation>Aktualisieren Sie auf 2.15 oder neuer, oder lassen Sie den Namen auf .h5 enden.</translation>
    </message>
    <message>
        <source>Keras could not write an HDF5 attribute. Keras 2.2.3 has that bug when it saves over a file or with an optimizer, and no attribute may pass 64 KB.</source>
        <translation>Keras konnte ein HDF5-Attribut nicht schreiben. Keras 2.2.3 hat diesen Fehler, wenn es eine Datei überschreibt oder mit Optimizer speichert, und kein Attribut darf 64 KB überschreiten.</translation>
    </message>
    <message>
        <source>Upgrade Keras, or delete the old file and save with include_optimizer=False.</source>
        <translation>Aktualisieren Sie Keras, oder löschen Sie die alte Datei und speichern Sie mit include_optimizer=False.</translation>
    </message>
    <message>
        <source>The model slices a tensor with “...”, as preprocess_input does, and Keras before 3.3 cannot save that as .keras.</source>
        <translation>Das Modell indiziert einen Tensor mit „...“, wie es preprocess_input tut, und Keras vor 3.3 kann das nicht als .keras speichern.</translation>
    </message>
    <message>
        <source>Upgrade to Keras 3.3, or move that step into a layer or into the data pipeline.</source>
        <translation>Aktualisieren Sie auf Keras 3.3, oder verlegen Sie diesen Schritt in einen Layer oder in die Datenpipeline.</translation>
    </message>
    <message>
        <source>The EfficientNet was built for one input channel, and its pretrained weights need three. Keras 3.11 can do that by itself, through a bug in Rescaling.</source>
        <translation>Das EfficientNet wurde für einen Eingabekanal gebaut, und seine vortrainierten Gewichte brauchen drei. Keras 3.11 kann das durch einen Fehler in Rescaling selbst verursachen.</translation>
    </message>
    <message>
        <source>Give it an input of three channels. If it has one, upgrade Keras.</source>
        <translation>Geben Sie ihm eine Eingabe mit drei Kanälen. Hat es schon eine solche, aktualisieren Sie Keras.</translation>
    </message>
    <message>
        <source>A nested model was traced with inputs of one structure, and is now called with another. Transformers models keep that of their dummy inputs, a dictionary.</source>
        <translation>Ein verschachteltes Modell wurde mit Eingaben einer Struktur getract und wird jetzt mit einer anderen aufgerufen. Transformers-Modelle behalten die ihrer Dummy-Eingaben, ein Dictionary.</translation>
    </message>
    <message>
        <source>Build the model in code and use save_weights() and load_weights(), or nest the main layer, such as model.bert.</source>
        <translation>Bauen Sie das Modell im Code und verwenden Sie save_weights() und load_weights(), oder betten Sie den Haupt-Layer ein, etwa model.bert.</translation>
    </message>
    <message>
        <source>Keras connected the layers wrongly when it rebuilt the model. Several releases do that with shared layers, and with a merge layer that has a list of one input.</source>
        <translation>Keras hat die Layer beim Rekonstruieren des Modells falsch verbunden. Mehrere Versionen tun das bei gemeinsam genutzten Layern und bei einem Merge-Layer, dessen Liste nur eine Eingabe hat.</translation>
    </message>
    <message>
        <source>The model was rebuilt, but its saved compile settings or optimizer state do not fit it. That happens when layers were frozen after compile().</source>
        <translation>Das Modell wurde rekonstruiert, aber die gespeicherten Compile-Einstellungen oder der Optimizer-Zustand passen nicht dazu. Das passiert, wenn Layer nach compile() eingefroren wurden.</translation>
    </message>
    <message>
        <source>The loader of an early TensorFlow 2 looks for a part of the SavedModel that was not written.</source>
        <translation>Der Loader eines frühen TensorFlow 2 sucht einen Teil des SavedModels, der nicht geschrieben wurde.</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, and save the model again after calling it once.</source>
        <translation>Aktualisieren Sie TensorFlow, rufen Sie das Modell einmal auf und speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>When Keras rebuilds a model, it can turn a nested model&apos;s single output into a list of one, or a constant into a plain list.</source>
        <translation>Wenn Keras ein Modell rekonstruiert, kann es die einzige Ausgabe eines verschachtelten Modells in eine einelementige Liste verwandeln oder eine Konstante in eine einfache Liste.</translation>
    </message>
    <message>
        <source>Keras 3 misreads the score_mode “dot” of an Attention layer in an .h5. The file is sound.</source>
        <translation>Keras 3 liest den score_mode „dot“ eines Attention-Layers in einer .h5 falsch. Die Datei ist in Ordnung.</translation>
    </message>
    <message>
        <source>It was given {file}.</source>
        <translation>Übergeben wurde {file}.</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s file name uses {metric}, which is not in the logs when it is saved. It has another name there, or no validation has run.</source>
        <translation>Der Dateiname des Checkpoints verwendet {metric}, das beim Speichern nicht in den Logs steht. Es heißt dort anders, oder es lief noch keine Validierung.</translation>
    </message>
    <message>
        <source>Use a key of history.history, such as val_accuracy, and save at the end of an epoch.</source>
        <translation>Verwenden Sie einen Schlüssel aus history.history, etwa val_accuracy, und speichern Sie am Ende einer Epoche.</translation>
    </message>
    <message>
        <source>load_weights() loads into the model that it is called on, and does not return it.</source>
        <translation>load_weights() lädt in das Modell, für das es aufgerufen wird, und gibt dieses nicht zurück.</translation>
    </message>
    <message>
        <source>Write model.load_weights(path), without assigning its result to model.</source>
        <translation>Schreiben Sie model.load_weights(path), ohne das Ergebnis an model zuzuweisen.</translation>
    </message>
    <message>
        <source>ModelCheckpoint in Keras 3 saves a whole model only under a name that ends in .keras, or from 3.8 also in .h5.</source>
        <translation>ModelCheckpoint speichert in Keras 3 ein ganzes Modell nur unter einem Namen, der auf .keras endet, ab 3.8 auch auf .h5.</translation>
    </message>
    <message>
        <source>End the name in .keras. For the weights alone, end it in .weights.h5 and pass save_weights_only=True.</source>
        <translation>Lassen Sie den Namen auf .keras enden. Für die Gewichte allein lassen Sie ihn auf .weights.h5 enden und übergeben Sie save_weights_only=True.</translation>
    </message>
    <message>
        <source>Keras 3 saves weights only under a name that ends in .weights.h5.</source>
        <translation>Keras 3 speichert Gewichte nur unter einem Namen, der auf .weights.h5 endet.</translation>
    </message>
    <message>
        <source>Weights in shards are saved under a name that ends in .weights.json.</source>
        <translation>Gewichte in Shards werden unter einem Namen gespeichert, der auf .weights.json endet.</translation>
    </message>
    <message>
        <source>Change the ending, or leave out max_shard_size.</source>
        <translation>Ändern Sie die Endung oder lassen Sie max_shard_size weg.</translation>
    </message>
    <message>
        <source>Keras 3 has no save_format. Its save() goes by the name&apos;s ending, and never writes a SavedModel.</source>
        <translation>Keras 3 hat kein save_format. Sein save() richtet sich nach der Endung des Namens und schreibt nie ein SavedModel.</translation>
    </message>
    <message>
        <source>Remove the argument and end the name in .keras. For a SavedModel, call model.export(folder).</source>
        <translation>Entfernen Sie das Argument und lassen Sie den Namen auf .keras enden. Rufen Sie für ein SavedModel model.export(folder) auf.</translation>
    </message>
    <message>
        <source>In Keras 3, save() needs a name that ends in .keras or .h5. It no longer writes a SavedModel.</source>
        <translation>In Keras 3 braucht save() einen Namen, der auf .keras oder .h5 endet. Es schreibt kein SavedModel mehr.</translation>
    </message>
    <message>
        <source>End the name in .keras. For a SavedModel, call model.export(folder).</source>
        <translation>Lassen Sie den Namen auf .keras enden. Rufen Sie für ein SavedModel model.export(folder) auf.</translation>
    </message>
    <message>
        <source>A .keras save does not take {argument}.</source>
        <translation>Das Speichern als .keras akzeptiert {argument} nicht.</translation>
    </message>
    <message>
        <source>Remove it. For a SavedModel with signatures, call model.export(folder).</source>
        <translation>Entfernen Sie das Argument. Rufen Sie für ein SavedModel mit Signaturen model.export(folder) auf.</translation>
    </message>
    <message>
        <source>{call}() has no argument {argument} in the installed Keras. The code was written for another release, or for tf.keras in place of standalone Keras.</source>
        <translation>{call}() hat im installierten Keras kein Argument {argument}. Der Code wurde für eine andere Version geschrieben oder für tf.keras statt für das eigenständige Keras.</translation>
    </message>
    <message>
        <source>Remove {argument}, or install the release that the code was written for.</source>
        <translation>Entfernen Sie {argument} oder installieren Sie die Version, für die der Code geschrieben wurde.</translation>
    </message>
    <message>
        <source>Keras 3 dropped the argument period of ModelCheckpoint.</source>
        <translation>Keras 3 hat das Argument period von ModelCheckpoint entfernt.</translation>
    </message>
    <message>
        <source>Use save_freq, which is &quot;epoch&quot; or a number of batches.</source>
        <translation>Verwenden Sie save_freq, mit &quot;epoch&quot; oder einer Anzahl von Batches.</translation>
    </message>
    <message>
        <source>by_name=True works only for the older .h5 format.</source>
        <translation>by_name=True funktioniert nur mit dem älteren .h5-Format.</translation>
    </message>
    <message>
        <source>Leave out by_name. To load just the layers that fit, use “savelens-cli fix FILE --against MODEL --keep-new -o OUT”.</source>
        <translation>Lassen Sie by_name weg. Um nur die passenden Layer zu laden, verwenden Sie „savelens-cli fix FILE --against MODEL --keep-new -o OUT“.</translation>
    </message>
    <message>
        <source>Keras 2 takes skip_mismatch only together with by_name.</source>
        <translation>Keras 2 akzeptiert skip_mismatch nur zusammen mit by_name.</translation>
    </message>
    <message>
        <source>Add by_name=True.</source>
        <translation>Ergänzen Sie by_name=True.</translation>
    </message>
    <message>
        <source>save_format asks for a TensorFlow checkpoint, and the name&apos;s ending for HDF5.</source>
        <translation>save_format verlangt einen TensorFlow-Checkpoint, die Endung des Namens dagegen HDF5.</translation>
    </message>
    <message>
        <source>Remove save_format, or the ending.</source>
        <translation>Entfernen Sie save_format oder die Endung.</translation>
    </message>
    <message>
        <source>The model is not built yet, so it has no layers with weights, while the file has {found}. A Sequential without an input_shape is in that state, also when load_model() has just rebuilt it.</source>
        <translation>Das Modell ist noch nicht gebaut und hat daher keine Layer mit Gewichten, die Datei dagegen {found}. Ein Sequential ohne input_shape ist in diesem Zustand, auch wenn load_model() es gerade rekonstruiert hat.</translation>
    </message>
    <message>
        <source>Give the first layer an input_shape or call the model once, and then call load_weights(). If load_model() failed, use “savelens-cli convert MODEL --to keras -o OUT”.</source>
        <translation>Geben Sie dem ersten Layer eine input_shape oder rufen Sie das Modell einmal auf, und rufen Sie dann load_weights() auf. Ist load_model() fehlgeschlagen, verwenden Sie „savelens-cli convert MODEL --to keras -o OUT“.</translation>
    </message>
    <message>
        <source>The model has never been called, so there is nothing to trace. build() is not enough, and neither is a train_step() that calls only inner models.</source>
        <translation>Das Modell wurde nie aufgerufen, daher gibt es nichts zu tracen. build() genügt nicht, ebenso wenig ein train_step(), das nur innere Modelle aufruft.</translation>
    </message>
    <message>
        <source>Call the model on some data first, or save the inner models or the weights.</source>
        <translation>Rufen Sie das Modell zuerst mit Daten auf, oder speichern Sie die inneren Modelle oder die Gewichte.</translation>
    </message>
    <message>
        <source>The model is not built yet: it has never been called, and so has no weights.</source>
        <translation>Das Modell ist noch nicht gebaut: Es wurde nie aufgerufen und hat daher keine Gewichte.</translation>
    </message>
    <message>
        <source>Build it first: call it on some data, or give it an Input layer.</source>
        <translation>Bauen Sie es zuerst: Rufen Sie es mit Daten auf oder geben Sie ihm einen Input-Layer.</translation>
    </message>
    <message>
        <source>A subclassed model cannot be saved whole as .h5, since its layers are connected only in Python code.</source>
        <translation>Ein Modell aus einer Unterklasse lässt sich nicht vollständig als .h5 speichern, da seine Layer nur im Python-Code verbunden sind.</translation>
    </message>
    <message>
        <source>Save it as .keras or as a SavedModel, or call save_weights(). In a ModelCheckpoint, pass save_weights_only=True.</source>
        <translation>Speichern Sie es als .keras oder als SavedModel, oder rufen Sie save_weights() auf. Übergeben Sie bei einem ModelCheckpoint save_weights_only=True.</translation>
    </message>
    <message>
        <source>ModelCheckpoint saves nothing, because {metric} is not in the logs. It has another name there, or no validation has run.</source>
        <translation>ModelCheckpoint speichert nichts, weil {metric} nicht in den Logs steht. Es heißt dort anders, oder es lief noch keine Validierung.</translation>
    </message>
    <message>
        <source>Keras removed YAML configs in TensorFlow 2.6, and in the last patches of 2.3 to 2.5.</source>
        <translation>Keras hat YAML-Konfigurationen in TensorFlow 2.6 und in den letzten Patches von 2.3 bis 2.5 entfernt.</translation>
    </message>
    <message>
        <source>Use to_json() and model_from_json(). Convert an old YAML file to JSON once.</source>
        <translation>Verwenden Sie to_json() und model_from_json(). Konvertieren Sie eine alte YAML-Datei einmalig nach JSON.</translation>
    </message>
    <message>
        <source>model_from_json() takes the JSON&apos;s text. It was given a path, a parsed object or an empty string.</source>
        <translation>model_from_json() erwartet den JSON-Text. Es hat einen Pfad, ein geparstes Objekt oder einen leeren String erhalten.</translation>
    </message>
    <message>
        <source>Pass open(path).read().</source>
        <translation>Übergeben Sie open(path).read().</translation>
    </message>
    <message>
        <source>The SavedModel has no endpoint {name}.</source>
        <translation>Das SavedModel hat keinen Endpunkt {name}.</translation>
    </message>
    <message>
        <source>It has {found}.</source>
        <translation>Es hat {found}.</translation>
    </message>
    <message>
        <source>Pass one that it has as call_endpoint, usually &quot;serving_default&quot;.</source>
        <translation>Übergeben Sie einen vorhandenen als call_endpoint, meist &quot;serving_default&quot;.</translation>
    </message>
    <message>
        <source>TFSMLayer is a layer and not a model, so it has no {method}.</source>
        <translation>TFSMLayer ist ein Layer und kein Modell und hat daher kein {method}.</translation>
    </message>
    <message>
        <source>Call it on the input, or put it in a keras.Sequential.</source>
        <translation>Rufen Sie ihn mit der Eingabe auf oder setzen Sie ihn in ein keras.Sequential.</translation>
    </message>
    <message>
        <source>The file has a TFSMLayer, which loads a SavedModel from elsewhere, and Keras refuses that in safe mode.</source>
        <translation>Die Datei enthält einen TFSMLayer, der ein SavedModel von anderswo lädt, und das lehnt Keras im sicheren Modus ab.</translation>
    </message>
    <message>
        <source>If you trust the file, pass safe_mode=False to load_model().</source>
        <translation>Wenn Sie der Datei vertrauen, übergeben Sie safe_mode=False an load_model().</translation>
    </message>
    <message>
        <source>The model has no optimizer and loss. A model from JSON has none, and neither has one that was loaded with compile=False or saved without them.</source>
        <translation>Das Modell hat weder Optimizer noch Verlustfunktion. Sie fehlen einem Modell aus JSON ebenso wie einem, das mit compile=False geladen oder ohne sie gespeichert wurde.</translation>
    </message>
    <message>
        <source>Call compile() after loading. predict() does not need it.</source>
        <translation>Rufen Sie nach dem Laden compile() auf. Für predict() ist das nicht nötig.</translation>
    </message>
    <message>
        <source>The model and its weights were loaded. Only its optimizer or its metrics start afresh.</source>
        <translation>Das Modell und seine Gewichte wurden geladen. Nur sein Optimizer oder seine Metriken beginnen von vorn.</translation>
    </message>
    <message>
        <source>For inference, ignore it or pass compile=False. To train, call compile().</source>
        <translation>Für die Inferenz ignorieren Sie das oder übergeben Sie compile=False. Rufen Sie zum Trainieren compile() auf.</translation>
    </message>
    <message>
        <source>The model was saved. Keras only points out that .h5 is its older format.</source>
        <translation>Das Modell wurde gespeichert. Keras weist nur darauf hin, dass .h5 sein älteres Format ist.</translation>
    </message>
    <message>
        <source>End the name in .keras.</source>
        <translation>Lassen Sie den Namen auf .keras enden.</translation>
    </message>
    <message>
        <source>The model was loaded into one graph and is used in another. That happens in a second thread, as in a web server, and after clear_session() or reset_default_graph().</source>
        <translation>Das Modell wurde in einen Graphen geladen und wird in einem anderen verwendet. Das passiert in einem zweiten Thread, etwa in einem Webserver, und nach clear_session() oder reset_default_graph().</translation>
    </message>
    <message>
        <source>Keep the graph and the session from the load, and call the model inside “with graph.as_default():”.</source>
        <translation>Behalten Sie den Graphen und die Session vom Laden, und rufen Sie das Modell innerhalb von „with graph.as_default():“ auf.</translation>
    </message>
    <message>
        <source>{layer} expects {wanted}, and was given data of shape {found}. The model itself is sound.</source>
        <translation>{layer} erwartet {wanted} und hat Daten der Form {found} erhalten. Das Modell selbst ist in Ordnung.</translation>
    </message>
    <message>
        <source>The call lacks its model or its path. load_model() is a function that returns a model, and load_weights() and save() are methods of one.</source>
        <translation>Dem Aufruf fehlt das Modell oder der Pfad. load_model() ist eine Funktion, die ein Modell zurückgibt; load_weights() und save() sind Methoden eines Modells.</translation>
    </message>
    <message>
        <source>Write model = keras.models.load_model(path), or model.load_weights(path), with the path as the first argument.</source>
        <translation>Schreiben Sie model = keras.models.load_model(path) oder model.load_weights(path), mit dem Pfad als erstem Argument.</translation>
    </message>
    <message>
        <source>This Keras is too old to have model.export().</source>
        <translation>Dieses Keras ist zu alt für model.export().</translation>
    </message>
    <message>
        <source>Upgrade Keras, or call tf.saved_model.save(model, folder).</source>
        <translation>Aktualisieren Sie Keras oder rufen Sie tf.saved_model.save(model, folder) auf.</translation>
    </message>
    <message>
        <source>Standalone Keras 2.3 fails in any thread but the one that imported it, as in a web server.</source>
        <translation>Das eigenständige Keras 2.3 scheitert in jedem Thread außer dem, der es importiert hat, etwa in einem Webserver.</translation>
    </message>
    <message>
        <source>Use tf.keras, or run the server with threaded=False.</source>
        <translation>Verwenden Sie tf.keras oder starten Sie den Server mit threaded=False.</translation>
    </message>
    <message>
        <source>The model was loaded eagerly, and is used inside a graph or a session of TensorFlow 1.</source>
        <translation>Das Modell wurde im Eager-Modus geladen und wird in einem Graphen oder einer Session von TensorFlow 1 verwendet.</translation>
    </message>
    <message>
        <source>Remove the “with graph.as_default():” and the session, or load the model inside them too.</source>
        <translation>Entfernen Sie „with graph.as_default():“ und die Session, oder laden Sie auch das Modell darin.</translation>
    </message>
    <message>
        <source>A Lambda layer uses {global}. Keras saves its bytecode without the modules and globals that it refers to.</source>
        <translation>Ein Lambda-Layer verwendet {global}. Keras speichert seinen Bytecode ohne die Module und globalen Variablen, auf die er verweist.</translation>
    </message>
    <message>
        <source>Pass custom_objects={&quot;{global}&quot;: {global}} in Keras 2. In Keras 3, build the model in code and call load_weights().</source>
        <translation>Übergeben Sie in Keras 2 custom_objects={&quot;{global}&quot;: {global}}. Bauen Sie in Keras 3 das Modell im Code und rufen Sie load_weights() auf.</translation>
    </message>
    <message>
        <source>The model needs {name}, whose code is not in the file.</source>
        <translation>Das Modell braucht {name}; der Code dazu steht nicht in der Datei.</translation>
    </message>
    <message>
        <source>A Lambda layer contains bytecode, which loads only in the Python version that saved it. The file is not damaged.</source>
        <translation>Ein Lambda-Layer enthält Bytecode, der sich nur in der Python-Version laden lässt, die ihn gespeichert hat. Die Datei ist nicht beschädigt.</translation>
    </message>
    <message>
        <source>Use that Python version, or build the model in code and call load_weights(). Then replace the Lambda with a subclass of Layer.</source>
        <translation>Verwenden Sie diese Python-Version, oder bauen Sie das Modell im Code und rufen Sie load_weights() auf. Ersetzen Sie dann den Lambda-Layer durch eine Unterklasse von Layer.</translation>
    </message>
    <message>
        <source>A Lambda layer contains Python bytecode, which Keras does not run in safe mode.</source>
        <translation>Ein Lambda-Layer enthält Python-Bytecode, den Keras im sicheren Modus nicht ausführt.</translation>
    </message>
    <message>
        <source>If you trust the file, pass safe_mode=False to load_model(). Better, replace the Lambda with a subclass of Layer.</source>
        <translation>Wenn Sie der Datei vertrauen, übergeben Sie safe_mode=False an load_model(). Besser ersetzen Sie den Lambda-Layer durch eine Unterklasse von Layer.</translation>
    </message>
    <message>
        <source>Keras 3 ran a Lambda layer to learn its shape, and that failed. Its bytecode was saved without the modules that it uses, or for Keras 2.</source>
        <translation>Keras 3 hat einen Lambda-Layer ausgeführt, um seine Form zu ermitteln, und das schlug fehl. Sein Bytecode wurde ohne die verwendeten Module oder für Keras 2 gespeichert.</translation>
    </message>
    <message>
        <source>Build the model in code and call load_weights(), or load it with tf_keras. In new code, give the Lambda an output_shape.</source>
        <translation>Bauen Sie das Modell im Code und rufen Sie load_weights() auf, oder laden Sie es mit tf_keras. Geben Sie dem Lambda-Layer in neuem Code eine output_shape.</translation>
    </message>
    <message>
        <source>Early Keras 3 reads a Lambda&apos;s output_shape back as a list, and then fails on it.</source>
        <translation>Frühe Versionen von Keras 3 lesen die output_shape eines Lambda-Layers als Liste wieder ein und scheitern dann daran.</translation>
    </message>
    <message>
        <source>Upgrade Keras, or replace the Lambda with a subclass of Layer.</source>
        <translation>Aktualisieren Sie Keras oder ersetzen Sie den Lambda-Layer durch eine Unterklasse von Layer.</translation>
    </message>
    <message>
        <source>A Lambda layer wraps a function that was saved by its name alone, and the loader was not given that function.</source>
        <translation>Ein Lambda-Layer umhüllt eine Funktion, von der nur der Name gespeichert wurde, und sie wurde dem Loader nicht übergeben.</translation>
    </message>
    <message>
        <source>Pass the function in custom_objects, or replace the Lambda with a subclass of Layer.</source>
        <translation>Übergeben Sie die Funktion in custom_objects oder ersetzen Sie den Lambda-Layer durch eine Unterklasse von Layer.</translation>
    </message>
    <message>
        <source>A Lambda layer refers to a module that this program has not imported.</source>
        <translation>Ein Lambda-Layer verweist auf ein Modul, das dieses Programm nicht importiert hat.</translation>
    </message>
    <message>
        <source>Import that module before you load the model, or build the model in code and call load_weights().</source>
        <translation>Importieren Sie dieses Modul, bevor Sie das Modell laden, oder bauen Sie das Modell im Code und rufen Sie load_weights() auf.</translation>
    </message>
    <message>
        <source>Keras 2.1.1 and earlier store a Lambda&apos;s bytecode as text, which fails when it holds a Windows path with \u.</source>
        <translation>Keras 2.1.1 und älter speichern den Bytecode eines Lambda-Layers als Text. Das scheitert, wenn er einen Windows-Pfad mit \u enthält.</translation>
    </message>
    <message>
        <source>Upgrade Keras, or save only the weights.</source>
        <translation>Aktualisieren Sie Keras oder speichern Sie nur die Gewichte.</translation>
    </message>
    <message>
        <source>Import the code that registers {name} before you load the model, or pass it to load_model() in custom_objects.</source>
        <translation>Importieren Sie vor dem Laden des Modells den Code, der {name} registriert, oder übergeben Sie es in custom_objects an load_model().</translation>
    </message>
    <message>
        <source>Pass {name} to load_model() in custom_objects. If it is a loss, a metric or a part of the optimizer, compile=False is enough.</source>
        <translation>Übergeben Sie {name} in custom_objects an load_model(). Ist es eine Verlustfunktion, eine Metrik oder ein Teil des Optimizers, genügt compile=False.</translation>
    </message>
    <message>
        <source>The model has a layer of TensorFlow Hub, which Keras does not know by itself.</source>
        <translation>Das Modell hat einen Layer von TensorFlow Hub, den Keras von sich aus nicht kennt.</translation>
    </message>
    <message>
        <source>Pass custom_objects={&quot;KerasLayer&quot;: hub.KerasLayer}. With TensorFlow 2.16 or later, load it with tf_keras.</source>
        <translation>Übergeben Sie custom_objects={&quot;KerasLayer&quot;: hub.KerasLayer}. Laden Sie das Modell ab TensorFlow 2.16 mit tf_keras.</translation>
    </message>
    <message>
        <source>The model needs {name} from the module {module}, which this program cannot import.</source>
        <translation>Das Modell braucht {name} aus dem Modul {module}, das dieses Programm nicht importieren kann.</translation>
    </message>
    <message>
        <source>Install the package that has it, in the release that saved the model, or pass the class in custom_objects.</source>
        <translation>Installieren Sie das Paket, das es enthält, in der Version, die das Modell gespeichert hat, oder übergeben Sie die Klasse in custom_objects.</translation>
    </message>
    <message>
        <source>The SavedModel was written with save_traces=False, so it has no code for the layer {layer}.</source>
        <translation>Das SavedModel wurde mit save_traces=False geschrieben und enthält daher keinen Code für den Layer {layer}.</translation>
    </message>
    <message>
        <source>The model is a subclass of a functional model, and the loader rebuilt it without that class.</source>
        <translation>Das Modell ist eine Unterklasse eines funktionalen Modells, und der Loader hat es ohne diese Klasse rekonstruiert.</translation>
    </message>
    <message>
        <source>Pass the class in custom_objects, and give it a get_config() and a from_config() of its own.</source>
        <translation>Übergeben Sie die Klasse in custom_objects, und geben Sie ihr ein eigenes get_config() und from_config().</translation>
    </message>
    <message>
        <source>The config has {setting}, as that of the base class always does, and the custom class&apos;s __init__ does not take it.</source>
        <translation>Die Konfiguration enthält {setting}, wie die der Basisklasse immer, und das __init__ der eigenen Klasse nimmt es nicht an.</translation>
    </message>
    <message>
        <source>Add **kwargs to its __init__, and pass them on to super().__init__(). For a loss or a metric, compile=False is enough.</source>
        <translation>Ergänzen Sie **kwargs in ihrem __init__ und reichen Sie sie an super().__init__() weiter. Bei einer Verlustfunktion oder Metrik genügt compile=False.</translation>
    </message>
    <message>
        <source>The config of {class} has {setting}, and its __init__ does not take that. Its get_config() and its __init__ disagree, or the class has changed since the save.</source>
        <translation>Die Konfiguration von {class} enthält {setting}, und das __init__ der Klasse nimmt es nicht an. get_config() und __init__ passen nicht zusammen, oder die Klasse hat sich seit dem Speichern geändert.</translation>
    </message>
    <message>
        <source>Add {setting} to the parameters of __init__, or remove it in from_config().</source>
        <translation>Fügen Sie {setting} zu den Parametern von __init__ hinzu oder entfernen Sie es in from_config().</translation>
    </message>
    <message>
        <source>Keras rebuilds a custom class from what its get_config() returned, and that lacks the argument {setting}.</source>
        <translation>Keras rekonstruiert eine eigene Klasse aus dem, was ihr get_config() zurückgegeben hat, und darin fehlt das Argument {setting}.</translation>
    </message>
    <message>
        <source>Add {setting} to get_config() and save again. For the file that you have, build the model in code and call load_weights().</source>
        <translation>Ergänzen Sie {setting} in get_config() und speichern Sie erneut. Für die vorhandene Datei bauen Sie das Modell im Code und rufen Sie load_weights() auf.</translation>
    </message>
    <message>
        <source>A custom layer takes another layer or object as an argument, and got its config back as a plain dictionary.</source>
        <translation>Ein eigener Layer nimmt einen anderen Layer oder ein Objekt als Argument und hat dessen Konfiguration als einfaches Dictionary zurückerhalten.</translation>
    </message>
    <message>
        <source>In its from_config(), turn that entry into an object with keras.saving.deserialize_keras_object().</source>
        <translation>Wandeln Sie diesen Eintrag in seinem from_config() mit keras.saving.deserialize_keras_object() in ein Objekt um.</translation>
    </message>
    <message>
        <source>The layer {layer} lies in a custom layer whose build() does not build it. Keras 3 loads weights before any call, so it has no variables yet.</source>
        <translation>Der Layer {layer} liegt in einem eigenen Layer, dessen build() ihn nicht baut. Keras 3 lädt Gewichte vor dem ersten Aufruf, daher hat er noch keine Variablen.</translation>
    </message>
    <message>
        <source>Build each inner layer in the outer one&apos;s build(). Or create the model in code, call it once, and then call load_weights().</source>
        <translation>Bauen Sie jeden inneren Layer im build() des äußeren. Oder erzeugen Sie das Modell im Code, rufen Sie es einmal auf und rufen Sie dann load_weights() auf.</translation>
    </message>
    <message>
        <source>Keras could not rebuild a part of the model. This is only its heading; the cause follows the last “Exception encountered”. Usually it is a custom class, or a file of another release.</source>
        <translation>Keras konnte einen Teil des Modells nicht rekonstruieren. Dies ist nur die Überschrift; die Ursache folgt auf das letzte „Exception encountered“. Meist ist es eine eigene Klasse oder eine Datei aus einer anderen Version.</translation>
    </message>
    <message>
        <source>The part is {class}.</source>
        <translation>Der Teil ist {class}.</translation>
    </message>
    <message>
        <source>Pass every custom class in custom_objects. “savelens-cli diagnose” lists them, and says which release the file needs.</source>
        <translation>Übergeben Sie alle eigenen Klassen in custom_objects. „savelens-cli diagnose“ listet sie auf und sagt, welche Version die Datei braucht.</translation>
    </message>
    <message>
        <source>The model was compiled with a metric of your own, whose code is not in the file.</source>
        <translation>Das Modell wurde mit einer eigenen Metrik kompiliert, deren Code nicht in der Datei steht.</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(), or pass the metric in custom_objects under its own name.</source>
        <translation>Übergeben Sie compile=False an load_model(), oder übergeben Sie die Metrik unter ihrem Namen in custom_objects.</translation>
    </message>
    <message>
        <source>The model has a custom layer, whose code is not in the file.</source>
        <translation>Das Modell hat einen eigenen Layer, dessen Code nicht in der Datei steht.</translation>
    </message>
    <message>
        <source>Keras saved the settings of a loss, and is rebuilding something that does not take them. A loss object was listed among the metrics, or a custom loss has no **kwargs.</source>
        <translation>Keras hat die Einstellungen einer Verlustfunktion gespeichert und rekonstruiert etwas, das sie nicht annimmt. Ein Loss-Objekt stand unter den Metriken, oder eine eigene Verlustfunktion hat keine **kwargs.</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(). Then use the classes of keras.metrics as metrics.</source>
        <translation>Übergeben Sie compile=False an load_model(). Verwenden Sie dann die Klassen aus keras.metrics als Metriken.</translation>
    </message>
    <message>
        <source>Keras rebuilds a custom class from what its get_config() returned, and that lacks the arguments of __init__.</source>
        <translation>Keras rekonstruiert eine eigene Klasse aus dem, was ihr get_config() zurückgegeben hat, und darin fehlen die Argumente von __init__.</translation>
    </message>
    <message>
        <source>A Lambda layer&apos;s function has a closure, default arguments or globals that this Keras cannot store or rebuild.</source>
        <translation>Die Funktion eines Lambda-Layers hat eine Closure, Standardargumente oder globale Variablen, die dieses Keras nicht speichern oder rekonstruieren kann.</translation>
    </message>
    <message>
        <source>Build the model in code and call load_weights(). Then replace the Lambda with a subclass of Layer.</source>
        <translation>Bauen Sie das Modell im Code und rufen Sie load_weights() auf. Ersetzen Sie dann den Lambda-Layer durch eine Unterklasse von Layer.</translation>
    </message>
    <message>
        <source>The model needs a class or a function whose code is not in the file.</source>
        <translation>Das Modell braucht eine Klasse oder Funktion, deren Code nicht in der Datei steht.</translation>
    </message>
    <message>
        <source>Download or copy the file again, and compare its size with the original&apos;s.</source>
        <translation>Laden Sie die Datei erneut herunter oder kopieren Sie sie erneut, und vergleichen Sie ihre Größe mit der des Originals.</translation>
    </message>
    <message>
        <source>Load it with load_weights() of the release that wrote it. “savelens-cli inspect” shows what it holds.</source>
        <translation>Laden Sie die Datei mit load_weights() der Version, die sie geschrieben hat. „savelens-cli inspect“ zeigt, was sie enthält.</translation>
    </message>
    <message>
        <source>The HDF5 file is incomplete: a download, a copy or a save stopped early.</source>
        <translation>Die HDF5-Datei ist unvollständig: Das Herunterladen, Kopieren oder Speichern wurde vorzeitig abgebrochen.</translation>
    </message>
    <message>
        <source>It has {found} of its {wanted} bytes.</source>
        <translation>Sie hat {found} ihrer {wanted} Bytes.</translation>
    </message>
    <message>
        <source>The file is not HDF5. It is another format, such as a .keras zip that an old Keras cannot read, a .pb graph or a checkpoint. Or it is a failed download, such as a Git LFS pointer or a web page.</source>
        <translation>Die Datei ist kein HDF5. Sie hat ein anderes Format, ist etwa ein .keras-Zip, das ein altes Keras nicht lesen kann, ein .pb-Graph oder ein Checkpoint. Oder sie ist ein fehlgeschlagener Download, etwa ein Git-LFS-Zeiger oder eine Webseite.</translation>
    </message>
    <message>
        <source>“savelens-cli diagnose” tells what the file really is, and how to load it.</source>
        <translation>„savelens-cli diagnose“ sagt, was die Datei wirklich ist und wie sie sich laden lässt.</translation>
    </message>
    <message>
        <source>{path} is not HDF5, despite its name. Usually the download failed, and it is a Git LFS pointer, a web page or an empty file.</source>
        <translation>{path} ist trotz des Namens kein HDF5. Meist ist der Download fehlgeschlagen, und die Datei ist ein Git-LFS-Zeiger, eine Webseite oder leer.</translation>
    </message>
    <message>
        <source>Run “git lfs pull”, or download the raw file again. “savelens-cli diagnose” tells what it really is.</source>
        <translation>Führen Sie „git lfs pull“ aus oder laden Sie die Rohdatei erneut herunter. „savelens-cli diagnose“ sagt, was sie wirklich ist.</translation>
    </message>
    <message>
        <source>{path} is not HDF5. Keras has written .keras files as zips since 2.13, and the Keras that reads this one is older.</source>
        <translation>{path} ist kein HDF5. Keras schreibt .keras-Dateien seit 2.13 als Zip, und das Keras, das diese liest, ist älter.</translation>
    </message>
    <message>
        <source>Keras opened {path} as HDF5, but it is a graph or a part of a checkpoint.</source>
        <translation>Keras hat {path} als HDF5 geöffnet, aber die Datei ist ein Graph oder Teil eines Checkpoints.</translation>
    </message>
    <message>
        <source>Give load_model() the folder of a SavedModel, and load_weights() the prefix of a checkpoint. Keras cannot load a frozen graph.</source>
        <translation>Geben Sie load_model() den Ordner eines SavedModels und load_weights() das Präfix eines Checkpoints. Einen eingefrorenen Graphen kann Keras nicht laden.</translation>
    </message>
    <message>
        <source>Keras opened {path} as HDF5, but its ending is that of another format.</source>
        <translation>Keras hat {path} als HDF5 geöffnet, aber die Endung gehört zu einem anderen Format.</translation>
    </message>
    <message>
        <source>Open it with the library that wrote it.</source>
        <translation>Öffnen Sie die Datei mit der Bibliothek, die sie geschrieben hat.</translation>
    </message>
    <message>
        <source>Keras opened {path} as an HDF5 file, but it is a folder.</source>
        <translation>Keras hat {path} als HDF5-Datei geöffnet, aber es ist ein Ordner.</translation>
    </message>
    <message>
        <source>Pass the .h5 file in it, or a checkpoint&apos;s prefix from tf.train.latest_checkpoint(folder). A SavedModel&apos;s folder needs tf.keras of TensorFlow 2.0 to 2.15.</source>
        <translation>Übergeben Sie die .h5-Datei darin oder das Präfix eines Checkpoints aus tf.train.latest_checkpoint(folder). Der Ordner eines SavedModels braucht tf.keras aus TensorFlow 2.0 bis 2.15.</translation>
    </message>
    <message>
        <source>The HDF5 file is damaged inside. Its download or its save was interrupted, or two processes wrote it at once.</source>
        <translation>Die HDF5-Datei ist intern beschädigt. Das Herunterladen oder Speichern wurde unterbrochen, oder zwei Prozesse haben sie gleichzeitig geschrieben.</translation>
    </message>
    <message>
        <source>Download it again, or use an earlier save.</source>
        <translation>Laden Sie sie erneut herunter oder verwenden Sie einen früher gespeicherten Stand.</translation>
    </message>
    <message>
        <source>Keras 3 could not open {path} as a zip. It says the same if the file does not exist, if it lacks permission to read it, and if it is no whole zip: an HDF5 file named .keras, a Git LFS pointer or a cut-off copy.</source>
        <translation>Keras 3 konnte {path} nicht als Zip öffnen. Es meldet dasselbe, wenn die Datei nicht existiert, wenn das Leserecht fehlt und wenn sie kein vollständiges Zip ist: eine HDF5-Datei mit der Endung .keras, ein Git-LFS-Zeiger oder eine abgeschnittene Kopie.</translation>
    </message>
    <message>
        <source>Check the path. If the file is there, “savelens-cli diagnose” tells what it is; an HDF5 file only needs renaming to .h5.</source>
        <translation>Prüfen Sie den Pfad. Ist die Datei vorhanden, sagt „savelens-cli diagnose“, was sie ist; eine HDF5-Datei muss nur in .h5 umbenannt werden.</translation>
    </message>
    <message>
        <source>The .keras file is not a sound zip. It is damaged or incomplete, or is another format under that name.</source>
        <translation>Die .keras-Datei ist kein intaktes Zip. Sie ist beschädigt oder unvollständig, oder hinter dem Namen steckt ein anderes Format.</translation>
    </message>
    <message>
        <source>Keras 3 chooses the format by the file&apos;s ending, and does not know that of {path}. It must be .keras or .h5, in lower case. If that is the folder of a SavedModel or the prefix of a checkpoint, only tf_keras loads it.</source>
        <translation>Keras 3 wählt das Format nach der Dateiendung und kennt die von {path} nicht. Sie muss .keras oder .h5 lauten, kleingeschrieben. Ist das der Ordner eines SavedModels oder das Präfix eines Checkpoints, kann nur tf_keras es laden.</translation>
    </message>
    <message>
        <source>Rename an HDF5 file to end in .h5, and a zip to end in .keras. “savelens-cli fix” writes a copy with the right name.</source>
        <translation>Geben Sie einer HDF5-Datei die Endung .h5 und einem Zip die Endung .keras. „savelens-cli fix“ schreibt eine Kopie mit dem richtigen Namen.</translation>
    </message>
    <message>
        <source>Keras loads a zip only under a name that ends in .keras.</source>
        <translation>Keras lädt ein Zip nur unter einem Namen, der auf .keras endet.</translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation>Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>A .keras file needs config.json and model.weights.h5 at its top, and this one lacks one. It was zipped again with its folder, its save was cut off, or it is a SavedModel.</source>
        <translation>Eine .keras-Datei braucht config.json und model.weights.h5 auf oberster Ebene, und hier fehlt eine davon. Sie wurde samt Ordner neu gezippt, das Speichern wurde abgebrochen, oder sie ist ein SavedModel.</translation>
    </message>
    <message>
        <source>Zip the files themselves and not their folder, or save the model again.</source>
        <translation>Zippen Sie die Dateien selbst statt ihres Ordners, oder speichern Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The file contains only weights, not a model. It was written by save_weights(), or by a ModelCheckpoint with save_weights_only=True.</source>
        <translation>Die Datei enthält nur Gewichte, kein Modell. Sie wurde von save_weights() oder von einem ModelCheckpoint mit save_weights_only=True geschrieben.</translation>
    </message>
    <message>
        <source>The HDF5 file is not laid out as this loader expects. It is from another generation of Keras, is a whole model where weights are expected, or is no Keras file.</source>
        <translation>Die HDF5-Datei ist nicht so aufgebaut, wie dieser Loader es erwartet. Sie stammt aus einer anderen Keras-Generation, ist ein ganzes Modell, wo Gewichte erwartet werden, oder ist keine Keras-Datei.</translation>
    </message>
    <message>
        <source>An HDF5 file was read as text or as a pickle.</source>
        <translation>Eine HDF5-Datei wurde als Text oder als Pickle gelesen.</translation>
    </message>
    <message>
        <source>Load an .h5 file with keras.models.load_model(), or with load_weights().</source>
        <translation>Laden Sie eine .h5-Datei mit keras.models.load_model() oder mit load_weights().</translation>
    </message>
    <message>
        <source>A weight is stored as a link, or outside the file, which Keras refuses.</source>
        <translation>Ein Gewicht ist als Link oder außerhalb der Datei gespeichert, was Keras ablehnt.</translation>
    </message>
    <message>
        <source>The SavedModel has no keras_metadata.pb, so Keras cannot rebuild its layers. It was written by tf.saved_model.save() or by Keras 3, or that file was not copied.</source>
        <translation>Das SavedModel hat keine keras_metadata.pb, daher kann Keras seine Layer nicht rekonstruieren. Es wurde von tf.saved_model.save() oder von Keras 3 geschrieben, oder diese Datei wurde nicht mitkopiert.</translation>
    </message>
    <message>
        <source>Load it with tf.saved_model.load() and call one of its signatures, or save it again with model.save().</source>
        <translation>Laden Sie es mit tf.saved_model.load() und rufen Sie eine seiner Signaturen auf, oder speichern Sie es erneut mit model.save().</translation>
    </message>
    <message>
        <source>load_model() was given something other than a path, such as a model, a file object or None.</source>
        <translation>load_model() hat etwas anderes als einen Pfad erhalten, etwa ein Modell, ein Dateiobjekt oder None.</translation>
    </message>
    <message>
        <source>Pass the path of the file or folder, as a string.</source>
        <translation>Übergeben Sie den Pfad der Datei oder des Ordners als String.</translation>
    </message>
    <message>
        <source>On Windows, Keras reads and writes a layer&apos;s vocabulary in the system&apos;s code page, and not as UTF-8.</source>
        <translation>Unter Windows liest und schreibt Keras das Vokabular eines Layers in der Codepage des Systems statt als UTF-8.</translation>
    </message>
    <message>
        <source>Set PYTHONUTF8=1 before Python starts.</source>
        <translation>Setzen Sie PYTHONUTF8=1, bevor Python startet.</translation>
    </message>
    <message>
        <source>The HDF5 file lacks a group that the loader looks for. It holds only weights where a whole model is expected, or another release of Keras laid it out.</source>
        <translation>Der HDF5-Datei fehlt eine Gruppe, die der Loader sucht. Sie enthält nur Gewichte, wo ein ganzes Modell erwartet wird, oder hat den Aufbau einer anderen Keras-Version.</translation>
    </message>
    <message>
        <source>The group is {group}.</source>
        <translation>Die Gruppe ist {group}.</translation>
    </message>
    <message>
        <source>The path has letters that an old h5py on Windows cannot encode.</source>
        <translation>Der Pfad enthält Zeichen, die ein altes h5py unter Windows nicht kodieren kann.</translation>
    </message>
    <message>
        <source>{path} is not a whole zip, so Keras tried it as HDF5. It is cut off, or is a Git LFS pointer or a web page.</source>
        <translation>{path} ist kein vollständiges Zip, daher hat Keras es mit HDF5 versucht. Die Datei ist abgeschnitten, ein Git-LFS-Zeiger oder eine Webseite.</translation>
    </message>
    <message>
        <source>The SavedModel has no keras_metadata.pb. That is harmless if model.save() of TensorFlow 2.4 or earlier wrote it.</source>
        <translation>Das SavedModel hat keine keras_metadata.pb. Das ist harmlos, wenn model.save() aus TensorFlow 2.4 oder älter es geschrieben hat.</translation>
    </message>
    <message>
        <source>Turn a SavedModel of Keras 2 into a .keras file with “savelens-cli convert MODEL --to keras -o OUT”, or load it with tf_keras. For inference alone, wrap it in keras.layers.TFSMLayer.</source>
        <translation>Wandeln Sie ein SavedModel von Keras 2 mit „savelens-cli convert MODEL --to keras -o OUT“ in eine .keras-Datei um, oder laden Sie es mit tf_keras. Für reine Inferenz packen Sie es in keras.layers.TFSMLayer ein.</translation>
    </message>
    <message>
        <source>Keras 3 loads only files that end in .keras or .h5. It does not load a SavedModel, which {path} probably is.</source>
        <translation>Keras 3 lädt nur Dateien, die auf .keras oder .h5 enden. Es lädt kein SavedModel, und {path} ist wahrscheinlich eines.</translation>
    </message>
    <message>
        <source>load_weights() in Keras 3 does not read TensorFlow checkpoints, which is how Keras 2 saved weights under a name such as {path}.</source>
        <translation>load_weights() liest in Keras 3 keine TensorFlow-Checkpoints. In diesem Format hat Keras 2 aber Gewichte unter einem Namen wie {path} gespeichert.</translation>
    </message>
    <message>
        <source>Load them with tf_keras (TF_USE_LEGACY_KERAS=1), or move them into a Keras 3 file with “savelens-cli fix CHECKPOINT --against MODEL -o OUT”.</source>
        <translation>Laden Sie sie mit tf_keras (TF_USE_LEGACY_KERAS=1), oder übertragen Sie sie mit „savelens-cli fix CHECKPOINT --against MODEL -o OUT“ in eine Datei für Keras 3.</translation>
    </message>
    <message>
        <source>Keras 3 loads only files that end in .keras or .h5. It does not load a SavedModel or a TensorFlow checkpoint.</source>
        <translation>Keras 3 lädt nur Dateien, die auf .keras oder .h5 enden. Es lädt weder ein SavedModel noch einen TensorFlow-Checkpoint.</translation>
    </message>
    <message>
        <source>Keras 3 wrote the file, and Keras 2 is reading it, which has no module {module}.</source>
        <translation>Keras 3 hat die Datei geschrieben, und gelesen wird sie von Keras 2, das kein Modul {module} hat.</translation>
    </message>
    <message>
        <source>Keras 2 wrote the file, and Keras 3 is reading it, which has no module {module}.</source>
        <translation>Keras 2 hat die Datei geschrieben, und gelesen wird sie von Keras 3, das kein Modul {module} hat.</translation>
    </message>
    <message>
        <source>An earlier Keras 3 stored an initializer or a function in a form that this release no longer accepts.</source>
        <translation>Ein früheres Keras 3 hat einen Initializer oder eine Funktion in einer Form gespeichert, die diese Version nicht mehr akzeptiert.</translation>
    </message>
    <message>
        <source>It is {class}.</source>
        <translation>Es handelt sich um {class}.</translation>
    </message>
    <message>
        <source>The layer name {layer} has a slash, which Keras 2 allows and Keras 3 rejects.</source>
        <translation>Der Layer-Name {layer} enthält einen Schrägstrich, den Keras 2 erlaubt und Keras 3 ablehnt.</translation>
    </message>
    <message>
        <source>An old Keras 2 saved this Sequential without an InputLayer, and Keras 3 gives its input one dimension too many. Your data is not the cause.</source>
        <translation>Ein altes Keras 2 hat dieses Sequential ohne InputLayer gespeichert, und Keras 3 gibt seiner Eingabe eine Dimension zu viel. Ihre Daten sind nicht die Ursache.</translation>
    </message>
    <message>
        <source>The Sequential&apos;s config is a bare list, as Keras wrote it before 2.2.3, and Keras 3 expects a dictionary.</source>
        <translation>Die Konfiguration des Sequential ist eine bloße Liste, wie Keras sie vor 2.2.3 schrieb, und Keras 3 erwartet ein Dictionary.</translation>
    </message>
    <message>
        <source>Keras 2.2.3 changed a Sequential&apos;s config from a list to a dictionary, and the Keras that reads this file is older.</source>
        <translation>Keras 2.2.3 hat die Konfiguration eines Sequential von einer Liste auf ein Dictionary umgestellt, und das Keras, das diese Datei liest, ist älter.</translation>
    </message>
    <message>
        <source>The config is laid out as another generation of Keras wrote it, usually an old standalone one, and this release misreads it.</source>
        <translation>Die Konfiguration hat den Aufbau einer anderen Keras-Generation, meist eines alten eigenständigen Keras, und diese Version liest sie falsch.</translation>
    </message>
    <message>
        <source>A part of the config lacks class_name or config. Keras 1 wrote regularizers that way, and a get_config() result is not a whole model&apos;s JSON.</source>
        <translation>Einem Teil der Konfiguration fehlt class_name oder config. Keras 1 schrieb Regularizer so, und das Ergebnis von get_config() ist nicht das JSON eines ganzen Modells.</translation>
    </message>
    <message>
        <source>Another release of Keras stored a layer&apos;s setting in a type that this one does not expect: an axis as a list, a number as an array, or a dtype as a name.</source>
        <translation>Eine andere Keras-Version hat die Einstellung eines Layers in einem Typ gespeichert, den diese nicht erwartet: eine Achse als Liste, eine Zahl als Array oder einen dtype als Namen.</translation>
    </message>
    <message>
        <source>TensorFlow 2.4 or earlier is reading a SavedModel of 2.5 or later, whose Keras metadata has moved to keras_metadata.pb.</source>
        <translation>TensorFlow 2.4 oder älter liest ein SavedModel aus 2.5 oder neuer, dessen Keras-Metadaten nach keras_metadata.pb umgezogen sind.</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or load it with tf.saved_model.load().</source>
        <translation>Aktualisieren Sie TensorFlow oder laden Sie das Modell mit tf.saved_model.load().</translation>
    </message>
    <message>
        <source>Keras 2 found no weights for a layer in the .keras file. Keras 2.13 and 2.14 name the groups in it differently from later releases, and Keras 2 joins those names with the path separator, so a file does not pass between Windows and Linux.</source>
        <translation>Keras 2 hat in der .keras-Datei keine Gewichte für einen Layer gefunden. Keras 2.13 und 2.14 benennen die Gruppen darin anders als spätere Versionen, und Keras 2 verbindet diese Namen mit dem Pfadtrennzeichen, sodass sich eine Datei nicht zwischen Windows und Linux austauschen lässt.</translation>
    </message>
    <message>
        <source>Write it for Keras 2.15 or later with “savelens-cli convert MODEL --to keras --keras VERSION -o OUT”, or load it with the same release on the same kind of system and save it as .h5.</source>
        <translation>Schreiben Sie die Datei mit „savelens-cli convert MODEL --to keras --keras VERSION -o OUT“ für Keras 2.15 oder neuer, oder laden Sie sie mit derselben Version auf einem gleichartigen System und speichern Sie sie als .h5.</translation>
    </message>
    <message>
        <source>The loader found no layers at all in the file. Usually it is a .weights.h5 of Keras 3, read under another ending, or by Keras 2.11 or earlier. Or the model was saved before it was built.</source>
        <translation>Der Loader hat in der Datei gar keine Layer gefunden. Meist ist es eine .weights.h5 von Keras 3, die unter einer anderen Endung oder von Keras 2.11 oder älter gelesen wird. Oder das Modell wurde gespeichert, bevor es gebaut war.</translation>
    </message>
    <message>
        <source>Load it with Keras 3, under a name that ends in .weights.h5.</source>
        <translation>Laden Sie die Datei mit Keras 3, unter einem Namen, der auf .weights.h5 endet.</translation>
    </message>
    <message>
        <source>The SavedModel has the slots of a Keras 2 optimizer, and no Keras 2 is imported to revive them.</source>
        <translation>Das SavedModel hat die Slots eines Optimizers von Keras 2, und es ist kein Keras 2 importiert, das sie wiederherstellen könnte.</translation>
    </message>
    <message>
        <source>A TensorFlow op, NumPy or a Hub layer was given a symbolic tensor of Keras 3. Code for Keras 2 often does that.</source>
        <translation>Eine TensorFlow-Op, NumPy oder ein Hub-Layer hat einen symbolischen Tensor von Keras 3 erhalten. In Code für Keras 2 kommt das oft vor.</translation>
    </message>
    <message>
        <source>Run it with tf_keras (TF_USE_LEGACY_KERAS=1), or use keras.ops in place of the tf function.</source>
        <translation>Führen Sie den Code mit tf_keras aus (TF_USE_LEGACY_KERAS=1), oder verwenden Sie keras.ops statt der tf-Funktion.</translation>
    </message>
    <message>
        <source>A custom layer for Keras 2 passes the name to add_weight() first, where Keras 3 takes the shape.</source>
        <translation>Ein eigener Layer für Keras 2 übergibt add_weight() zuerst den Namen, wo Keras 3 die Form erwartet.</translation>
    </message>
    <message>
        <source>Write add_weight(name=…, shape=…), or run it with tf_keras.</source>
        <translation>Schreiben Sie add_weight(name=…, shape=…) oder führen Sie den Code mit tf_keras aus.</translation>
    </message>
    <message>
        <source>The file was written by a newer Keras than the one that reads it, which does not know the setting {setting}. Standalone Keras 2 also lacks some settings of tf.keras.</source>
        <translation>Die Datei stammt aus einem neueren Keras als dem lesenden, das die Einstellung {setting} nicht kennt. Auch dem eigenständigen Keras 2 fehlen einige Einstellungen von tf.keras.</translation>
    </message>
    <message>
        <source>Keras 3 wrote the file, and Keras 2 is reading it, which does not know {setting}.</source>
        <translation>Keras 3 hat die Datei geschrieben, und gelesen wird sie von Keras 2, das {setting} nicht kennt.</translation>
    </message>
    <message>
        <source>Keras 3 wrote the file, and Keras 2 is reading it, which stores inputs and calls in another form.</source>
        <translation>Keras 3 hat die Datei geschrieben, und gelesen wird sie von Keras 2, das Eingaben und Aufrufe in anderer Form speichert.</translation>
    </message>
    <message>
        <source>Keras 2 wrote the config, and Keras 3 is reading it. {class} is no custom class: Keras 3 finds its own classes by a module name that this config lacks.</source>
        <translation>Keras 2 hat die Konfiguration geschrieben, und Keras 3 liest sie. {class} ist keine benutzerdefinierte Klasse: Keras 3 findet seine eigenen Klassen über einen Modulnamen, der in dieser Konfiguration fehlt.</translation>
    </message>
    <message>
        <source>{name} is no custom layer. Keras 2 has it, and the Keras that reads the file does not; Keras 3 dropped it.</source>
        <translation>{name} ist kein benutzerdefinierter Layer. Keras 2 hat ihn, das Keras, das die Datei liest, aber nicht; Keras 3 hat ihn entfernt.</translation>
    </message>
    <message>
        <source>{name} is a class of Keras itself, but the config does not name it as this release does. Usually Keras 2 wrote it, and Keras 3 is reading it.</source>
        <translation>{name} ist eine Klasse von Keras selbst, aber die Konfiguration benennt sie anders als diese Version. Meist hat Keras 2 sie geschrieben, und Keras 3 liest sie.</translation>
    </message>
    <message>
        <source>{name} is a class of a newer Keras than the one that reads the file. Standalone Keras 2 also lacks some classes of tf.keras.</source>
        <translation>{name} ist eine Klasse aus einem neueren Keras als dem, das die Datei liest. Auch dem eigenständigen Keras 2 fehlen einige Klassen von tf.keras.</translation>
    </message>
    <message>
        <source>Upgrade, and load with tf.keras.models.load_model(). If the class is your own, pass it in custom_objects; compile=False is enough for a loss or a metric.</source>
        <translation>Aktualisieren Sie und laden Sie mit tf.keras.models.load_model(). Ist es Ihre eigene Klasse, übergeben Sie sie in custom_objects; bei einer Verlustfunktion oder Metrik genügt compile=False.</translation>
    </message>
    <message>
        <source>{name} is an optimizer of Keras 2.11 or later, and the Keras that reads the file is older.</source>
        <translation>{name} ist ein Optimizer aus Keras 2.11 oder neuer, und das Keras, das die Datei liest, ist älter.</translation>
    </message>
    <message>
        <source>{name} is a layer of Keras 1, which later releases removed.</source>
        <translation>{name} ist ein Layer aus Keras 1, den spätere Versionen entfernt haben.</translation>
    </message>
    <message>
        <source>{class} got the setting {setting}, which Keras 2 has and Keras 3 rejects. The file, or the code that builds the model, is for Keras 2.</source>
        <translation>{class} hat die Einstellung {setting} erhalten, die Keras 2 kennt und Keras 3 ablehnt. Die Datei oder der Code, der das Modell baut, ist für Keras 2.</translation>
    </message>
    <message>
        <source>{class} got the setting {setting}, which Keras {release} knows. The file was written by a newer Keras than the one that reads it.</source>
        <translation>{class} hat die Einstellung {setting} erhalten, die Keras {release} kennt. Die Datei wurde von einem neueren Keras geschrieben als dem, das sie liest.</translation>
    </message>
    <message>
        <source>Upgrade Keras, or write the file for your release with “savelens-cli convert MODEL --to keras --keras VERSION -o OUT”.</source>
        <translation>Aktualisieren Sie Keras, oder schreiben Sie die Datei mit „savelens-cli convert MODEL --to keras --keras VERSION -o OUT“ für Ihre Version.</translation>
    </message>
    <message>
        <source>{class} has no setting {setting} in this Keras. It is from another release, or is misspelt.</source>
        <translation>{class} hat in diesem Keras keine Einstellung {setting}. Sie stammt aus einer anderen Version oder ist falsch geschrieben.</translation>
    </message>
    <message>
        <source>The file is from an older Keras, such as Keras 1, and has the setting {setting}, which was later removed or renamed.</source>
        <translation>Die Datei stammt aus einem älteren Keras, etwa Keras 1, und enthält die Einstellung {setting}, die später entfernt oder umbenannt wurde.</translation>
    </message>
    <message>
        <source>A layer got a setting that it does not know. Keras 2 and Keras 3 each write settings that the other rejects.</source>
        <translation>Ein Layer hat eine Einstellung erhalten, die er nicht kennt. Keras 2 und Keras 3 schreiben jeweils Einstellungen, die das andere ablehnt.</translation>
    </message>
    <message>
        <source>An old tf.keras wrote a dtype into an initializer&apos;s config, and this Keras rejects it.</source>
        <translation>Ein altes tf.keras hat einen dtype in die Konfiguration eines Initializers geschrieben, und dieses Keras lehnt ihn ab.</translation>
    </message>
    <message>
        <source>The optimizer has no setting {setting}. Keras 3 dropped some of those of Keras 2, such as lr.</source>
        <translation>Der Optimizer hat keine Einstellung {setting}. Keras 3 hat einige Einstellungen von Keras 2 entfernt, etwa lr.</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(). In code, write learning_rate in place of lr.</source>
        <translation>Übergeben Sie compile=False an load_model(). Schreiben Sie im Code learning_rate statt lr.</translation>
    </message>
    <message>
        <source>This Keras does not know one of the compile settings. Usually a newer Keras wrote them.</source>
        <translation>Dieses Keras kennt eine der Compile-Einstellungen nicht. Meist hat ein neueres Keras sie geschrieben.</translation>
    </message>
    <message>
        <source>The optimizer&apos;s settings are those from before Keras 2.11, which today&apos;s optimizers reject.</source>
        <translation>Die Einstellungen des Optimizers stammen aus der Zeit vor Keras 2.11, und die heutigen Optimizer lehnen sie ab.</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(). In code, use a learning rate schedule, or tf_keras.optimizers.legacy.</source>
        <translation>Übergeben Sie compile=False an load_model(). Verwenden Sie im Code einen Lernraten-Schedule oder tf_keras.optimizers.legacy.</translation>
    </message>
    <message>
        <source>Keras 2 wrote the loss with settings that Keras 3 rejects.</source>
        <translation>Keras 2 hat die Verlustfunktion mit Einstellungen geschrieben, die Keras 3 ablehnt.</translation>
    </message>
    <message>
        <source>The config describes an object that this Keras does not know. Another release wrote it, or the class is your own.</source>
        <translation>Die Konfiguration beschreibt ein Objekt, das dieses Keras nicht kennt. Eine andere Version hat sie geschrieben, oder es ist Ihre eigene Klasse.</translation>
    </message>
    <message>
        <source>The shapes differ: {variable} is {wanted} in the model, and {found} in the file.</source>
        <translation>Die Formen weichen ab: {variable} ist im Modell {wanted} und in der Datei {found}.</translation>
    </message>
    <message>
        <source>The model has {wanted} layers with weights, and the file has {found}, so they are from a different architecture. A model that was saved inside a wrapper, as for several GPUs, counts as one layer.</source>
        <translation>Das Modell hat {wanted} Layer mit Gewichten, die Datei {found}; sie stammen also aus einer anderen Architektur. Ein Modell, das in einem Wrapper gespeichert wurde, etwa für mehrere GPUs, zählt als ein Layer.</translation>
    </message>
    <message>
        <source>The number of weights in the layer {layer} is {wanted}, and in the one saved in its place {found}. They differ in a setting such as use_bias, or the file is from a different architecture.</source>
        <translation>Die Anzahl der Gewichte im Layer {layer} ist {wanted}, in dem an seiner Stelle gespeicherten {found}. Sie unterscheiden sich in einer Einstellung wie use_bias, oder die Datei stammt aus einer anderen Architektur.</translation>
    </message>
    <message>
        <source>The file has no weights for the layer {layer}. The model was saved before that layer was built, or had different layers, or Keras 2 wrote the file.</source>
        <translation>Die Datei hat keine Gewichte für den Layer {layer}. Das Modell wurde gespeichert, bevor dieser Layer gebaut war, oder hatte andere Layer, oder Keras 2 hat die Datei geschrieben.</translation>
    </message>
    <message>
        <source>Call the model once before you save it, and load into the same architecture. “savelens-cli inspect” shows what the file holds.</source>
        <translation>Rufen Sie das Modell vor dem Speichern einmal auf, und laden Sie in dieselbe Architektur. „savelens-cli inspect“ zeigt, was die Datei enthält.</translation>
    </message>
    <message>
        <source>set_weights() was given {found} arrays, and {layer} has {wanted} weights. A layer that is not built yet has none.</source>
        <translation>set_weights() hat {found} Arrays erhalten, und {layer} hat {wanted} Gewichte. Ein noch nicht gebauter Layer hat keine.</translation>
    </message>
    <message>
        <source>Build the layer first, and pass one array for each of its weights, in the order of get_weights().</source>
        <translation>Bauen Sie zuerst den Layer, und übergeben Sie für jedes seiner Gewichte ein Array, in der Reihenfolge von get_weights().</translation>
    </message>
    <message>
        <source>{variable} has {wanted} in the model, and {found} in the file.</source>
        <translation>{variable} hat im Modell {wanted} und in der Datei {found}.</translation>
    </message>
    <message>
        <source>A saved tensor has a different shape from its variable: {found} in the file, and {wanted} in the model.</source>
        <translation>Ein gespeicherter Tensor hat eine andere Form als seine Variable: {found} in der Datei und {wanted} im Modell.</translation>
    </message>
    <message>
        <source>A saved kernel has a different shape from the model&apos;s, and Keras tried to transpose it to fit. In a nested model, freezing other layers than at the save also changes the order of the weights.</source>
        <translation>Ein gespeicherter Kernel hat eine andere Form als der des Modells, und Keras hat versucht, ihn passend zu transponieren. In einem verschachtelten Modell ändert sich auch die Reihenfolge der Gewichte, wenn andere Layer eingefroren sind als beim Speichern.</translation>
    </message>
    <message>
        <source>Build the model with the sizes that it was trained with, and with the same layers trainable.</source>
        <translation>Bauen Sie das Modell mit den Größen, mit denen es trainiert wurde, und mit denselben trainierbaren Layern.</translation>
    </message>
    <message>
        <source>The GRU&apos;s weights are of the other variant. CuDNNGRU and TensorFlow 2 have reset_after=True, with two rows of biases, and older Keras has False.</source>
        <translation>Die Gewichte der GRU gehören zur anderen Variante. CuDNNGRU und TensorFlow 2 haben reset_after=True, mit zwei Bias-Zeilen; älteres Keras hat False.</translation>
    </message>
    <message>
        <source>Build the GRU with the reset_after that it was trained with.</source>
        <translation>Bauen Sie die GRU mit dem reset_after, mit dem sie trainiert wurde.</translation>
    </message>
    <message>
        <source>skip_mismatch left out a layer whose weights do not fit. It keeps its initial values, and has to be trained.</source>
        <translation>skip_mismatch hat einen Layer ausgelassen, dessen Gewichte nicht passen. Er behält seine Anfangswerte und muss trainiert werden.</translation>
    </message>
    <message>
        <source>That is right for fine-tuning. For inference, build the model with the sizes that it was trained with.</source>
        <translation>Für das Fine-Tuning ist das richtig. Bauen Sie für die Inferenz das Modell mit den Größen, mit denen es trainiert wurde.</translation>
    </message>
    <message>
        <source>The model&apos;s weights were loaded, but not the state of the optimizer {optimizer}, which is not built yet or is for other variables.</source>
        <translation>Die Gewichte des Modells wurden geladen, nicht aber der Zustand des Optimizers {optimizer}, der noch nicht gebaut ist oder zu anderen Variablen gehört.</translation>
    </message>
    <message>
        <source>For inference, ignore it. To resume training, call optimizer.build(model.trainable_variables) before you load.</source>
        <translation>Für die Inferenz können Sie das ignorieren. Um das Training fortzusetzen, rufen Sie vor dem Laden optimizer.build(model.trainable_variables) auf.</translation>
    </message>
    <message>
        <source>The layer {layer} is not built yet, so it has no variables for those in the file.</source>
        <translation>Der Layer {layer} ist noch nicht gebaut und hat daher keine Variablen für die in der Datei.</translation>
    </message>
    <message>
        <source>The weights file has {found} values left where the model needs {wanted}. The model has other sizes than the saved one, such as another number of classes, or the file is incomplete.</source>
        <translation>In der Gewichtsdatei sind noch {found} Werte übrig, wo das Modell {wanted} braucht. Das Modell hat andere Größen als das gespeicherte, etwa eine andere Anzahl von Klassen, oder die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>Build the model with the sizes that it was trained with, and check the file&apos;s size.</source>
        <translation>Bauen Sie das Modell mit den Größen, mit denen es trainiert wurde, und prüfen Sie die Dateigröße.</translation>
    </message>
    <message>
        <source>A layer or a nested model has more weights than the one that was saved in its place.</source>
        <translation>Ein Layer oder ein verschachteltes Modell hat mehr Gewichte als sein gespeichertes Gegenstück.</translation>
    </message>
    <message>
        <source>Unpickle it with the release that wrote it, and use model.save() from then on. Savelens can take a model out of a pickle without running it.</source>
        <translation>Entpickeln Sie das Modell mit der Version, die es geschrieben hat, und verwenden Sie künftig model.save(). Savelens kann ein Modell aus einem Pickle holen, ohne es auszuführen.</translation>
    </message>
    <message>
        <source>The model holds a {type}, which Python cannot pickle or copy. Either it was given to pickle, or a layer&apos;s argument or a Lambda refers to a tensor or a module, and saving copies the config.</source>
        <translation>Das Modell enthält ein Objekt vom Typ {type}, das Python weder pickeln noch kopieren kann. Entweder wurde das Modell an pickle übergeben, oder ein Layer-Argument oder ein Lambda verweist auf einen Tensor oder ein Modul, und beim Speichern wird die Konfiguration kopiert.</translation>
    </message>
    <message>
        <source>Use model.save() in place of pickle. If that is what failed, keep tensors out of the layers&apos; arguments, or use save_weights().</source>
        <translation>Verwenden Sie model.save() statt pickle. Ist gerade das fehlgeschlagen, halten Sie Tensoren aus den Argumenten der Layer heraus oder verwenden Sie save_weights().</translation>
    </message>
    <message>
        <source>The installed Keras has no module {module}. A pickle names such private modules, and they move from release to release.</source>
        <translation>Das installierte Keras hat kein Modul {module}. Ein Pickle nennt solche privaten Module, und ihr Ort ändert sich von Version zu Version.</translation>
    </message>
    <message>
        <source>The pickle names {class} in {module}, and the installed release has no such thing there.</source>
        <translation>Das Pickle nennt {class} in {module}, und in der installierten Version gibt es das dort nicht.</translation>
    </message>
    <message>
        <source>The pickle names {class}, which was defined in the script that wrote it.</source>
        <translation>Das Pickle nennt {class}, das in dem Skript definiert war, das das Pickle geschrieben hat.</translation>
    </message>
    <message>
        <source>Put it in a module that both programs import, or use model.save() in place of pickle.</source>
        <translation>Verschieben Sie es in ein Modul, das beide Programme importieren, oder verwenden Sie model.save() statt pickle.</translation>
    </message>
    <message>
        <source>This {class} was made by another Keras than the one that now uses it. It comes from a pickle, or the program mixes keras, tf.keras and tensorflow.python.keras.</source>
        <translation>Dieses {class}-Objekt wurde von einem anderen Keras erzeugt als dem, das es jetzt verwendet. Es stammt aus einem Pickle, oder das Programm mischt keras, tf.keras und tensorflow.python.keras.</translation>
    </message>
    <message>
        <source>Import everything from one package, and use model.save() in place of pickle.</source>
        <translation>Importieren Sie alles aus einem Paket, und verwenden Sie model.save() statt pickle.</translation>
    </message>
    <message>
        <source>Keras copies the config when it saves, and that holds something which cannot be copied. A layer&apos;s argument or a Lambda refers to a tensor, a module or a lock.</source>
        <translation>Keras kopiert beim Speichern die Konfiguration, und diese enthält etwas, das sich nicht kopieren lässt. Ein Layer-Argument oder ein Lambda verweist auf einen Tensor, ein Modul oder ein Lock.</translation>
    </message>
    <message>
        <source>Pass tensors to a layer as inputs, and not as arguments or through a closure. Or use save_weights().</source>
        <translation>Übergeben Sie einem Layer Tensoren als Eingaben, nicht als Argumente oder über eine Closure. Oder verwenden Sie save_weights().</translation>
    </message>
    <message>
        <source>The Tokenizer was pickled by an older Keras, which had no {attribute}.</source>
        <translation>Der Tokenizer wurde von einem älteren Keras gepickelt, das kein {attribute} hatte.</translation>
    </message>
    <message>
        <source>Set that attribute after loading, or unpickle it with the release that wrote it, and keep tokenizer.to_json().</source>
        <translation>Setzen Sie dieses Attribut nach dem Laden, oder entpickeln Sie ihn mit der Version, die ihn geschrieben hat, und bewahren Sie tokenizer.to_json() auf.</translation>
    </message>
    <message>
        <source>The pickle starts with “v”, as a Git LFS pointer does. The real file was never fetched.</source>
        <translation>Das Pickle beginnt mit „v“, wie ein Git-LFS-Zeiger. Die eigentliche Datei wurde nie abgerufen.</translation>
    </message>
    <message>
        <source>The pickle starts with “&lt;”, as a web page does. The download gave a page in place of the file.</source>
        <translation>Das Pickle beginnt mit „&lt;“, wie eine Webseite. Der Download hat statt der Datei eine Seite geliefert.</translation>
    </message>
    <message>
        <source>The model needs {key}, but the checkpoint has no such key. TensorFlow stops at the first missing key. Match the checkpoint to the model to see them all, with their saved names.</source>
        <translation>Das Modell braucht {key}, aber der Checkpoint hat diesen Schlüssel nicht. TensorFlow bricht beim ersten fehlenden Schlüssel ab. Gleichen Sie den Checkpoint mit dem Modell ab, um alle samt ihren gespeicherten Namen zu sehen.</translation>
    </message>
    <message>
        <source>Build the model as it was when it was saved: with the same scopes and names, only once, in a fresh graph.</source>
        <translation>Bauen Sie das Modell so wie beim Speichern: mit denselben Scopes und Namen, nur einmal und in einem neuen Graphen.</translation>
    </message>
    <message>
        <source>The checkpoint has no {key}, which is optimizer state. It was saved without an optimizer, or with a different one.</source>
        <translation>Dem Checkpoint fehlt {key}, ein Teil des Optimizer-Zustands. Er wurde ohne Optimizer oder mit einem anderen gespeichert.</translation>
    </message>
    <message>
        <source>Restore only the model&apos;s variables, with a Saver that has them as its var_list or is created before the optimizer, and initialize the rest.</source>
        <translation>Stellen Sie nur die Variablen des Modells wieder her, mit einem Saver, der sie als var_list hat oder vor dem Optimizer erzeugt wird, und initialisieren Sie den Rest.</translation>
    </message>
    <message>
        <source>The model needs {key}, but the checkpoint has no such key. TensorFlow adds such a number to a name that is taken, so the network may have been built twice in one graph, as when a notebook cell runs again.</source>
        <translation>Das Modell braucht {key}, aber der Checkpoint hat diesen Schlüssel nicht. TensorFlow hängt eine solche Zahl an einen schon vergebenen Namen an. Das Netz wurde also vielleicht zweimal im selben Graphen gebaut, etwa beim erneuten Ausführen einer Notebook-Zelle.</translation>
    </message>
    <message>
        <source>Call tf.compat.v1.reset_default_graph() before you build it, and build it as it was when it was saved.</source>
        <translation>Rufen Sie vor dem Bauen tf.compat.v1.reset_default_graph() auf, und bauen Sie es so wie beim Speichern.</translation>
    </message>
    <message>
        <source>The checkpoint is object-based, and a Saver is restoring it by the variables&apos; names, which have changed.</source>
        <translation>Der Checkpoint ist objektbasiert, und ein Saver stellt ihn über die Namen der Variablen wieder her, die sich geändert haben.</translation>
    </message>
    <message>
        <source>It has no {key}.</source>
        <translation>Er enthält {key} nicht.</translation>
    </message>
    <message>
        <source>Restore it with tf.train.Checkpoint or load_weights(), as it was written.</source>
        <translation>Stellen Sie ihn mit tf.train.Checkpoint oder load_weights() wieder her, so wie er geschrieben wurde.</translation>
    </message>
    <message>
        <source>It is {wanted} in the model, and {found} in the file.</source>
        <translation>Im Modell ist es {wanted}, in der Datei {found}.</translation>
    </message>
    <message>
        <source>{key} is {wanted} in the model, and {found} in the file.</source>
        <translation>{key} ist im Modell {wanted} und in der Datei {found}.</translation>
    </message>
    <message>
        <source>The checkpoint has no values for some of the model&apos;s variables. The model has other attribute names or another root object than at the save, or the checkpoint was written before those variables existed.</source>
        <translation>Der Checkpoint hat für einige Variablen des Modells keine Werte. Das Modell hat andere Attributnamen oder ein anderes Wurzelobjekt als beim Speichern, oder der Checkpoint wurde geschrieben, bevor es diese Variablen gab.</translation>
    </message>
    <message>
        <source>The first is {variable}.</source>
        <translation>Die erste ist {variable}.</translation>
    </message>
    <message>
        <source>Restore into the same structure that you saved, from a step after training began. “savelens-cli diagnose CHECKPOINT --against MODEL” pairs the names.</source>
        <translation>Stellen Sie in dieselbe Struktur wieder her, die Sie gespeichert haben, und zwar aus einem Schritt nach Trainingsbeginn. „savelens-cli diagnose CHECKPOINT --against MODEL“ ordnet die Namen einander zu.</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s value for {name} was never restored. If the model has that part under another attribute name, TensorFlow raises no error, and leaves it at its initial values.</source>
        <translation>Der Wert des Checkpoints für {name} wurde nie wiederhergestellt. Hat das Modell diesen Teil unter einem anderen Attributnamen, meldet TensorFlow keinen Fehler und belässt ihn bei seinen Anfangswerten.</translation>
    </message>
    <message>
        <source>If you meant to restore only a part, call expect_partial() on the status. Otherwise use the same attribute names as when you saved, and call assert_existing_objects_matched().</source>
        <translation>Wollten Sie nur einen Teil wiederherstellen, rufen Sie expect_partial() auf dem Status auf. Verwenden Sie andernfalls dieselben Attributnamen wie beim Speichern und rufen Sie assert_existing_objects_matched() auf.</translation>
    </message>
    <message>
        <source>Two objects of the model map to one of the checkpoint, so its layers are arranged differently than at the save. Some weights may have gone to the wrong layer.</source>
        <translation>Zwei Objekte des Modells entsprechen einem des Checkpoints; seine Layer sind also anders angeordnet als beim Speichern. Manche Gewichte sind vielleicht im falschen Layer gelandet.</translation>
    </message>
    <message>
        <source>{name} was neither restored nor initialized in this session. The graph was not frozen, the restore does not cover it, or the model is used in another session or thread than it was loaded in.</source>
        <translation>{name} wurde in dieser Session weder wiederhergestellt noch initialisiert. Der Graph wurde nicht eingefroren, die Wiederherstellung umfasst die Variable nicht, oder das Modell wird in einer anderen Session oder einem anderen Thread verwendet als beim Laden.</translation>
    </message>
    <message>
        <source>Run the initializer and then the restore, in the session that uses the model. Export a Keras 3 model with model.export(), and not with tf.saved_model.save().</source>
        <translation>Führen Sie den Initializer und dann die Wiederherstellung in der Session aus, die das Modell verwendet. Exportieren Sie ein Modell von Keras 3 mit model.export(), nicht mit tf.saved_model.save().</translation>
    </message>
    <message>
        <source>Only a signature of the loaded model was kept, so Python has freed the model and its variables.</source>
        <translation>Vom geladenen Modell wurde nur eine Signatur behalten, daher hat Python das Modell und seine Variablen freigegeben.</translation>
    </message>
    <message>
        <source>Keep a reference to the object that tf.saved_model.load() returned.</source>
        <translation>Behalten Sie eine Referenz auf das Objekt, das tf.saved_model.load() zurückgegeben hat.</translation>
    </message>
    <message>
        <source>The Saver was created while its graph had no variables: before the model, or outside its graph. A frozen graph has none either.</source>
        <translation>Der Saver wurde erzeugt, als sein Graph keine Variablen hatte: vor dem Modell oder außerhalb von dessen Graphen. Auch ein eingefrorener Graph hat keine.</translation>
    </message>
    <message>
        <source>A meta graph must be imported into a graph, and TensorFlow 2 runs eagerly, with no default graph. hub.Module imports one too.</source>
        <translation>Ein Metagraph muss in einen Graphen importiert werden, und TensorFlow 2 läuft im Eager-Modus, ohne Standardgraphen. Auch hub.Module importiert einen Metagraphen.</translation>
    </message>
    <message>
        <source>Do it inside “with tf.Graph().as_default():”, or call tf.compat.v1.disable_eager_execution() first. For Hub, use hub.load().</source>
        <translation>Tun Sie das innerhalb von „with tf.Graph().as_default():“, oder rufen Sie zuerst tf.compat.v1.disable_eager_execution() auf. Verwenden Sie für Hub hub.load().</translation>
    </message>
    <message>
        <source>Code for the graphs and sessions of TensorFlow 1 is running eagerly, as TensorFlow 2 does by default.</source>
        <translation>Code für die Graphen und Sessions von TensorFlow 1 läuft im Eager-Modus, dem Standard in TensorFlow 2.</translation>
    </message>
    <message>
        <source>Call tf.compat.v1.disable_eager_execution() first, or use tf.train.Checkpoint.</source>
        <translation>Rufen Sie zuerst tf.compat.v1.disable_eager_execution() auf, oder verwenden Sie tf.train.Checkpoint.</translation>
    </message>
    <message>
        <source>{variable} is in the graph twice. The model was built or imported into a graph that already had it, as when a notebook cell runs again.</source>
        <translation>{variable} kommt im Graphen zweimal vor. Das Modell wurde in einem Graphen gebaut oder in einen importiert, der es schon enthielt, etwa beim erneuten Ausführen einer Notebook-Zelle.</translation>
    </message>
    <message>
        <source>Call tf.compat.v1.reset_default_graph() first, and either build the model or import it, not both.</source>
        <translation>Rufen Sie zuerst tf.compat.v1.reset_default_graph() auf, und bauen Sie das Modell entweder oder importieren Sie es, aber nicht beides.</translation>
    </message>
    <message>
        <source>The meta graph lists {node} among its saveable objects by name only, as it does a mutable table. It came back as a bare op, of which no new Saver can be built.</source>
        <translation>Der Metagraph führt {node} unter seinen speicherbaren Objekten nur mit Namen auf, wie bei einer veränderbaren Tabelle. Es kam als bloße Op zurück, aus der sich kein neuer Saver bauen lässt.</translation>
    </message>
    <message>
        <source>Use the Saver that import_meta_graph() returns, or pass a var_list to the new one.</source>
        <translation>Verwenden Sie den Saver, den import_meta_graph() zurückgibt, oder übergeben Sie dem neuen eine var_list.</translation>
    </message>
    <message>
        <source>import_meta_graph() returned None, as it does when the graph has no variables. A frozen graph needs no restore.</source>
        <translation>import_meta_graph() hat None zurückgegeben, wie immer, wenn der Graph keine Variablen hat. Ein eingefrorener Graph braucht keine Wiederherstellung.</translation>
    </message>
    <message>
        <source>Export the meta graph after the variables exist, or leave out the restore.</source>
        <translation>Exportieren Sie den Metagraphen, nachdem die Variablen angelegt sind, oder lassen Sie die Wiederherstellung weg.</translation>
    </message>
    <message>
        <source>The imported graph has no variables, as with a frozen model or a Hub module. This is no error.</source>
        <translation>Der importierte Graph hat keine Variablen, wie bei einem eingefrorenen Modell oder einem Hub-Modul. Das ist kein Fehler.</translation>
    </message>
    <message>
        <source>A monitored session has finalized the graph, and a new Saver or an export adds ops to it.</source>
        <translation>Eine überwachte Session hat den Graphen finalisiert, und ein neuer Saver oder ein Export fügt ihm Ops hinzu.</translation>
    </message>
    <message>
        <source>Create the Saver before the session, or export from the checkpoint in a fresh graph.</source>
        <translation>Erzeugen Sie den Saver vor der Session, oder exportieren Sie aus dem Checkpoint in einem neuen Graphen.</translation>
    </message>
    <message>
        <source>The Saver was given something that is not a variable. freeze_graph does that with a graph that is frozen already.</source>
        <translation>Der Saver hat etwas erhalten, das keine Variable ist. Das passiert mit freeze_graph bei einem bereits eingefrorenen Graphen.</translation>
    </message>
    <message>
        <source>Pass only variables in var_list. Use a frozen graph as it is.</source>
        <translation>Übergeben Sie in var_list nur Variablen. Verwenden Sie einen eingefrorenen Graphen unverändert.</translation>
    </message>
    <message>
        <source>The restore lists {variable} under two names. TensorFlow 2.3 does that by itself for a model with several lookup tables.</source>
        <translation>Die Wiederherstellung führt {variable} unter zwei Namen auf. TensorFlow 2.3 tut das bei einem Modell mit mehreren Lookup-Tabellen von selbst.</translation>
    </message>
    <message>
        <source>List each variable once, or upgrade TensorFlow.</source>
        <translation>Führen Sie jede Variable nur einmal auf, oder aktualisieren Sie TensorFlow.</translation>
    </message>
    <message>
        <source>The map for the warm start names a variable that the graph does not have, or mixes scopes with variables.</source>
        <translation>Die Zuordnung für den Warmstart nennt eine Variable, die der Graph nicht hat, oder mischt Scopes mit Variablen.</translation>
    </message>
    <message>
        <source>Use the names of the current graph, and end both sides of a scope in “/”.</source>
        <translation>Verwenden Sie die Namen des aktuellen Graphen, und lassen Sie bei einem Scope beide Seiten auf „/“ enden.</translation>
    </message>
    <message>
        <source>The session was closed, usually at the end of its “with” block, before this save or restore.</source>
        <translation>Die Session wurde vor diesem Speichern oder Wiederherstellen geschlossen, meist am Ende ihres „with“-Blocks.</translation>
    </message>
    <message>
        <source>Move the call into the block.</source>
        <translation>Verschieben Sie den Aufruf in den Block.</translation>
    </message>
    <message>
        <source>“savelens-cli steps” finds the last sound step. Resume from it with a lower learning rate.</source>
        <translation>„savelens-cli steps“ findet den letzten gesunden Schritt. Setzen Sie dort mit kleinerer Lernrate fort.</translation>
    </message>
    <message>
        <source>This is only the generic heading that the Saver adds to any failure. The cause follows “Original error”, or is further up in the log. Usually the model&apos;s variables differ from the saved ones.</source>
        <translation>Dies ist nur die allgemeine Überschrift, die der Saver jedem Fehler voranstellt. Die Ursache folgt auf „Original error“ oder steht weiter oben im Log. Meist weichen die Variablen des Modells von den gespeicherten ab.</translation>
    </message>
    <message>
        <source>The model&apos;s config holds a value that cannot be written as JSON. A tensor, a variable or another object was passed to a layer or an optimizer, or a get_config() returns one.</source>
        <translation>Die Konfiguration des Modells enthält einen Wert, der sich nicht als JSON schreiben lässt. Ein Tensor, eine Variable oder ein anderes Objekt wurde einem Layer oder Optimizer übergeben, oder ein get_config() gibt so etwas zurück.</translation>
    </message>
    <message>
        <source>Pass plain Python values: float(x) for a tensor, the name for a dtype. Or save only the weights.</source>
        <translation>Übergeben Sie einfache Python-Werte: float(x) für einen Tensor, den Namen für einen dtype. Oder speichern Sie nur die Gewichte.</translation>
    </message>
    <message>
        <source>A custom class takes arguments that Keras cannot store by itself, and has no get_config(). ModelCheckpoint meets this at its first save.</source>
        <translation>Eine eigene Klasse nimmt Argumente, die Keras nicht selbst speichern kann, und hat kein get_config(). ModelCheckpoint stößt beim ersten Speichern darauf.</translation>
    </message>
    <message>
        <source>A class was passed where an instance belongs, such as an initializer, a regularizer or a loss without its parentheses.</source>
        <translation>Eine Klasse wurde übergeben, wo eine Instanz hingehört, etwa ein Initializer, ein Regularizer oder eine Verlustfunktion ohne Klammern.</translation>
    </message>
    <message>
        <source>Add the parentheses: HeNormal(), and not HeNormal.</source>
        <translation>Ergänzen Sie die Klammern: HeNormal() statt HeNormal.</translation>
    </message>
    <message>
        <source>Two weights or layers have the same name, so the HDF5 save stopped half way. The file that is left is wrong.</source>
        <translation>Zwei Gewichte oder Layer haben denselben Namen, daher brach das Speichern als HDF5 mittendrin ab. Die zurückgebliebene Datei ist fehlerhaft.</translation>
    </message>
    <message>
        <source>Give each add_weight() and each layer a name of its own, or save as .keras, which does not go by names.</source>
        <translation>Geben Sie jedem add_weight() und jedem Layer einen eigenen Namen, oder speichern Sie als .keras, das sich nicht nach Namen richtet.</translation>
    </message>
    <message>
        <source>An exported function uses a variable or a table that is no attribute of the saved object. In Keras 3, the seed of a Dropout is one that model.weights leaves out.</source>
        <translation>Eine exportierte Funktion verwendet eine Variable oder Tabelle, die kein Attribut des gespeicherten Objekts ist. In Keras 3 ist der Seed eines Dropout eine solche Variable, die in model.weights fehlt.</translation>
    </message>
    <message>
        <source>It is {variable}.</source>
        <translation>Es handelt sich um {variable}.</translation>
    </message>
    <message>
        <source>Assign it to an attribute of the object that you save, on the instance and not on the class. For Keras 3, track model.variables or use model.export().</source>
        <translation>Weisen Sie sie einem Attribut des Objekts zu, das Sie speichern, und zwar an der Instanz, nicht an der Klasse. Tracken Sie bei Keras 3 model.variables oder verwenden Sie model.export().</translation>
    </message>
    <message>
        <source>tf.saved_model.save() takes only a tf.Module or a model of tf.keras. It was given something else, such as a model of standalone Keras, or its arguments are swapped.</source>
        <translation>tf.saved_model.save() nimmt nur ein tf.Module oder ein Modell von tf.keras an. Es hat etwas anderes erhalten, etwa ein Modell des eigenständigen Keras, oder die Argumente sind vertauscht.</translation>
    </message>
    <message>
        <source>Build the model with tf.keras, or wrap it in a tf.Module, and pass the object before the path.</source>
        <translation>Bauen Sie das Modell mit tf.keras oder packen Sie es in ein tf.Module ein, und übergeben Sie das Objekt vor dem Pfad.</translation>
    </message>
    <message>
        <source>tf.train.Checkpoint takes only TensorFlow&apos;s own objects, and was given another: a number, a string, a PyTorch model, or an optimizer of early Keras 3.</source>
        <translation>tf.train.Checkpoint nimmt nur TensorFlows eigene Objekte an und hat ein anderes erhalten: eine Zahl, einen String, ein PyTorch-Modell oder einen Optimizer aus einem frühen Keras 3.</translation>
    </message>
    <message>
        <source>The argument is {argument}.</source>
        <translation>Das Argument ist {argument}.</translation>
    </message>
    <message>
        <source>Wrap a number in tf.Variable, pass objects and not their names or classes, and upgrade an early Keras 3.</source>
        <translation>Packen Sie eine Zahl in tf.Variable ein, übergeben Sie Objekte statt ihrer Namen oder Klassen, und aktualisieren Sie ein frühes Keras 3.</translation>
    </message>
    <message>
        <source>A list that is an attribute of the model was changed other than by appending, so TensorFlow can no longer tell which item belongs to which key.</source>
        <translation>Eine Liste, die ein Attribut des Modells ist, wurde anders als durch Anhängen geändert. TensorFlow kann daher nicht mehr erkennen, welches Element zu welchem Schlüssel gehört.</translation>
    </message>
    <message>
        <source>Build the list first and then assign it, or keep plain values in a tuple.</source>
        <translation>Bauen Sie die Liste zuerst auf und weisen Sie sie dann zu, oder halten Sie einfache Werte in einem Tupel.</translation>
    </message>
    <message>
        <source>A dictionary that is an attribute of the model has a key that is not a string, or was changed through another reference.</source>
        <translation>Ein Dictionary, das ein Attribut des Modells ist, hat einen Schlüssel, der kein String ist, oder wurde über eine andere Referenz geändert.</translation>
    </message>
    <message>
        <source>Use string keys, and assign a copy of the dictionary.</source>
        <translation>Verwenden Sie Strings als Schlüssel und weisen Sie eine Kopie des Dictionarys zu.</translation>
    </message>
    <message>
        <source>A tensor from one trace is used in another. Usually a layer keeps one in an attribute during call(), and saving traces that layer again.</source>
        <translation>Ein Tensor aus einem Trace wird in einem anderen verwendet. Meist legt ein Layer während call() einen in einem Attribut ab, und beim Speichern wird dieser Layer erneut getract.</translation>
    </message>
    <message>
        <source>Pass tensors as arguments, and keep state in a tf.Variable. Or save only the weights.</source>
        <translation>Übergeben Sie Tensoren als Argumente und halten Sie Zustand in einer tf.Variable. Oder speichern Sie nur die Gewichte.</translation>
    </message>
    <message>
        <source>A function creates variables or layers each time that it is traced, and saving traces it again.</source>
        <translation>Eine Funktion erzeugt bei jedem Tracing Variablen oder Layer, und beim Speichern wird sie erneut getract.</translation>
    </message>
    <message>
        <source>Create them in __init__() or build(), and not in call().</source>
        <translation>Erzeugen Sie sie in __init__() oder build(), nicht in call().</translation>
    </message>
    <message>
        <source>A variable was renamed by hand, and its name no longer ends in “:0”.</source>
        <translation>Eine Variable wurde von Hand umbenannt, und ihr Name endet nicht mehr auf „:0“.</translation>
    </message>
    <message>
        <source>Put the new part of the name before “:0”.</source>
        <translation>Setzen Sie den neuen Teil des Namens vor „:0“.</translation>
    </message>
    <message>
        <source>A signature takes and returns only flat tensors, and this function has a nested structure, None or another object among them.</source>
        <translation>Eine Signatur nimmt und liefert nur unverschachtelte Tensoren, und bei dieser Funktion ist eine verschachtelte Struktur, None oder ein anderes Objekt darunter.</translation>
    </message>
    <message>
        <source>Wrap it in a function that takes each tensor as an argument, and returns one dictionary from strings to tensors.</source>
        <translation>Packen Sie sie in eine Funktion ein, die jeden Tensor als Argument nimmt und ein einziges Dictionary von Strings auf Tensoren zurückgibt.</translation>
    </message>
    <message>
        <source>A signature needs a function whose input types are known.</source>
        <translation>Eine Signatur braucht eine Funktion, deren Eingabetypen bekannt sind.</translation>
    </message>
    <message>
        <source>Pass tf.function(f, input_signature=[…]), or the result of get_concrete_function().</source>
        <translation>Übergeben Sie tf.function(f, input_signature=[…]) oder das Ergebnis von get_concrete_function().</translation>
    </message>
    <message>
        <source>The saved object has an attribute called signatures, which TensorFlow keeps for itself.</source>
        <translation>Das gespeicherte Objekt hat ein Attribut namens signatures, das TensorFlow für sich reserviert.</translation>
    </message>
    <message>
        <source>Rename the attribute, and pass the functions as signatures= to the save.</source>
        <translation>Benennen Sie das Attribut um, und übergeben Sie die Funktionen beim Speichern als signatures=.</translation>
    </message>
    <message>
        <source>The save was called inside a tf.function.</source>
        <translation>Das Speichern wurde innerhalb einer tf.function aufgerufen.</translation>
    </message>
    <message>
        <source>Move it out of the function. Only Checkpoint.write() works inside one.</source>
        <translation>Verschieben Sie es aus der Funktion heraus. Darin funktioniert nur Checkpoint.write().</translation>
    </message>
    <message>
        <source>TensorFlow traces custom gradients when it saves, and one of them could not be traced.</source>
        <translation>TensorFlow tract beim Speichern die Custom Gradients, und bei einem davon ist das nicht gelungen.</translation>
    </message>
    <message>
        <source>If the model is only for inference, save with tf.saved_model.SaveOptions(experimental_custom_gradients=False).</source>
        <translation>Dient das Modell nur der Inferenz, speichern Sie mit tf.saved_model.SaveOptions(experimental_custom_gradients=False).</translation>
    </message>
    <message>
        <source>The model has custom ops from a namespace that the save options do not allow.</source>
        <translation>Das Modell hat benutzerdefinierte Ops aus einem Namespace, den die Speicheroptionen nicht erlauben.</translation>
    </message>
    <message>
        <source>Add it to namespace_whitelist in tf.saved_model.SaveOptions.</source>
        <translation>Fügen Sie ihn zu namespace_whitelist in tf.saved_model.SaveOptions hinzu.</translation>
    </message>
    <message>
        <source>The optimizer came from a SavedModel, and has no config to save.</source>
        <translation>Der Optimizer stammt aus einem SavedModel und hat keine Konfiguration, die sich speichern ließe.</translation>
    </message>
    <message>
        <source>Save with include_optimizer=False, or compile with a new optimizer first.</source>
        <translation>Speichern Sie mit include_optimizer=False, oder kompilieren Sie zuerst mit einem neuen Optimizer.</translation>
    </message>
    <message>
        <source>SavedModelBuilder never overwrites, and the export folder is not empty.</source>
        <translation>SavedModelBuilder überschreibt nie, und der Exportordner ist nicht leer.</translation>
    </message>
    <message>
        <source>Export to a new numbered folder, or delete the old one first.</source>
        <translation>Exportieren Sie in einen neuen nummerierten Ordner, oder löschen Sie zuerst den alten.</translation>
    </message>
    <message>
        <source>Keras 2 did not trace some helper functions of its layers. The model is saved whole, and loads as it should.</source>
        <translation>Keras 2 hat einige Hilfsfunktionen seiner Layer nicht getract. Das Modell ist vollständig gespeichert und lässt sich normal laden.</translation>
    </message>
    <message>
        <source>A subclassed model or a custom class has no get_config(), which saving it whole or as JSON needs.</source>
        <translation>Ein Modell aus einer Unterklasse oder eine eigene Klasse hat kein get_config(), das zum vollständigen Speichern oder zum Speichern als JSON nötig ist.</translation>
    </message>
    <message>
        <source>The vocabulary of a TextVectorization or a lookup layer is a table, and an .h5 file cannot hold one.</source>
        <translation>Das Vokabular eines TextVectorization- oder Lookup-Layers ist eine Tabelle, und eine .h5-Datei kann keine aufnehmen.</translation>
    </message>
    <message>
        <source>Save the model as .keras, or as a SavedModel.</source>
        <translation>Speichern Sie das Modell als .keras oder als SavedModel.</translation>
    </message>
    <message>
        <source>Saving calls the model with one input and training=, and its call() has other parameters.</source>
        <translation>Beim Speichern wird das Modell mit einer Eingabe und training= aufgerufen, und sein call() hat andere Parameter.</translation>
    </message>
    <message>
        <source>Take all tensors as one list or dictionary, and give the other parameters defaults, such as training=None.</source>
        <translation>Nehmen Sie alle Tensoren als eine Liste oder ein Dictionary entgegen, und geben Sie den anderen Parametern Standardwerte, etwa training=None.</translation>
    </message>
    <message>
        <source>A variable is in the model&apos;s config, or the model was built in graph mode, so Keras cannot read a value to save it.</source>
        <translation>Die Konfiguration des Modells enthält eine Variable, oder das Modell wurde im Graphmodus gebaut. Daher kann Keras einen Wert zum Speichern nicht lesen.</translation>
    </message>
    <message>
        <source>Keep variables out of the layers&apos; arguments, or use save_weights().</source>
        <translation>Halten Sie Variablen aus den Argumenten der Layer heraus oder verwenden Sie save_weights().</translation>
    </message>
    <message>
        <source>TensorFlow Serving expects the parent folder of the numbered versions, and finds no version under {path}.</source>
        <translation>TensorFlow Serving erwartet den übergeordneten Ordner der nummerierten Versionen und findet unter {path} keine Version.</translation>
    </message>
    <message>
        <source>{path} does not exist where TensorFlow Serving runs. In a container, the model&apos;s folder is not mounted there, or MODEL_NAME differs from the folder&apos;s name.</source>
        <translation>{path} existiert dort nicht, wo TensorFlow Serving läuft. In einem Container ist der Modellordner nicht an dieser Stelle eingebunden, oder MODEL_NAME weicht vom Namen des Ordners ab.</translation>
    </message>
    <message>
        <source>Mount the folder of the numbered versions at that path, giving the source as an absolute path.</source>
        <translation>Binden Sie den Ordner der nummerierten Versionen unter diesem Pfad ein, und geben Sie die Quelle als absoluten Pfad an.</translation>
    </message>
    <message>
        <source>TensorFlow Serving takes only an absolute base path.</source>
        <translation>TensorFlow Serving akzeptiert nur einen absoluten Basispfad.</translation>
    </message>
    <message>
        <source>Give model_base_path from the root.</source>
        <translation>Geben Sie model_base_path ab dem Wurzelverzeichnis an.</translation>
    </message>
    <message>
        <source>The server has not loaded a model named {model}, or not in that version. The request must use the same name as --model_name.</source>
        <translation>Der Server hat kein Modell namens {model} geladen, oder nicht in dieser Version. Die Anfrage muss denselben Namen verwenden wie --model_name.</translation>
    </message>
    <message>
        <source>Correct the model name in the request. If it is right, the server&apos;s log says why the model did not load.</source>
        <translation>Korrigieren Sie den Modellnamen in der Anfrage. Stimmt er, sagt das Log des Servers, warum das Modell nicht geladen wurde.</translation>
    </message>
    <message>
        <source>The request&apos;s keys are not the signature&apos;s input names.</source>
        <translation>Die Schlüssel der Anfrage sind nicht die Eingabenamen der Signatur.</translation>
    </message>
    <message>
        <source>They differ in {input}.</source>
        <translation>Sie unterscheiden sich in {input}.</translation>
    </message>
    <message>
        <source>Serving treats the first dimension of every input and output as the batch, and one of them has no such dimension.</source>
        <translation>Serving behandelt die erste Dimension jeder Ein- und Ausgabe als Batch, und eine davon hat keine solche Dimension.</translation>
    </message>
    <message>
        <source>Send &quot;inputs&quot; in place of &quot;instances&quot;, and turn off --enable_batching. Or export with a batch dimension on every tensor.</source>
        <translation>Senden Sie &quot;inputs&quot; statt &quot;instances&quot; und schalten Sie --enable_batching ab. Oder exportieren Sie mit einer Batchdimension für jeden Tensor.</translation>
    </message>
    <message>
        <source>The instances of one request differ in size: {wanted} and {found}.</source>
        <translation>Die Instanzen einer Anfrage sind verschieden groß: {wanted} und {found}.</translation>
    </message>
    <message>
        <source>Pad them to one size.</source>
        <translation>Füllen Sie sie auf dieselbe Größe auf.</translation>
    </message>
    <message>
        <source>The request asks for {wanted}, and the signature is for {found}.</source>
        <translation>Die Anfrage verlangt {wanted}, und die Signatur ist für {found} gedacht.</translation>
    </message>
    <message>
        <source>Call the method that the signature is for, usually :predict.</source>
        <translation>Rufen Sie die Methode auf, für die die Signatur gedacht ist, meist :predict.</translation>
    </message>
    <message>
        <source>The request&apos;s URL or method is wrong. Its body was not read.</source>
        <translation>Die URL oder die Methode der Anfrage ist falsch. Ihr Body wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>POST to /v1/models/NAME:predict.</source>
        <translation>Senden Sie ein POST an /v1/models/NAME:predict.</translation>
    </message>
    <message>
        <source>The request&apos;s body is not the JSON that Serving expects. Windows&apos; shell keeps single quotes, and requests.post(data=…) sends a form.</source>
        <translation>Der Body der Anfrage ist nicht das JSON, das Serving erwartet. Die Windows-Shell behält einfache Anführungszeichen bei, und requests.post(data=…) sendet ein Formular.</translation>
    </message>
    <message>
        <source>Send {&quot;instances&quot;: […]} as JSON, in Python with requests.post(url, json=…).</source>
        <translation>Senden Sie {&quot;instances&quot;: […]} als JSON, in Python mit requests.post(url, json=…).</translation>
    </message>
    <message>
        <source>The base64 is of the wrong kind. {&quot;b64&quot;: …} takes the standard alphabet and is decoded by Serving; decode_base64 in a graph takes the URL-safe one.</source>
        <translation>Es ist die falsche base64-Variante. {&quot;b64&quot;: …} erwartet das Standardalphabet und wird von Serving dekodiert; decode_base64 in einem Graphen erwartet das URL-sichere.</translation>
    </message>
    <message>
        <source>Encode with the one that fits, and decode only once.</source>
        <translation>Kodieren Sie mit der passenden Variante und dekodieren Sie nur einmal.</translation>
    </message>
    <message>
        <source>The reply is larger than the gRPC client&apos;s limit, which is 4 MiB by default.</source>
        <translation>Die Antwort überschreitet das Limit des gRPC-Clients, standardmäßig 4 MiB.</translation>
    </message>
    <message>
        <source>Raise grpc.max_receive_message_length in the channel&apos;s options.</source>
        <translation>Erhöhen Sie grpc.max_receive_message_length in den Optionen des Kanals.</translation>
    </message>
    <message>
        <source>A gRPC client is talking to the REST port.</source>
        <translation>Ein gRPC-Client spricht den REST-Port an.</translation>
    </message>
    <message>
        <source>Publish and use port 8500. Port 8501 is for REST.</source>
        <translation>Veröffentlichen und verwenden Sie Port 8500. Port 8501 ist für REST.</translation>
    </message>
    <message>
        <source>This build of TensorFlow Serving needs AVX, which the processor or its emulator lacks. The model is not at fault.</source>
        <translation>Dieser Build von TensorFlow Serving braucht AVX, das dem Prozessor oder seinem Emulator fehlt. Am Modell liegt es nicht.</translation>
    </message>
    <message>
        <source>Run it on a machine with AVX, or use a build for this processor.</source>
        <translation>Führen Sie ihn auf einem Rechner mit AVX aus, oder verwenden Sie einen Build für diesen Prozessor.</translation>
    </message>
    <message>
        <source>Serving&apos;s model config is not valid.</source>
        <translation>Die Modellkonfiguration von Serving ist ungültig.</translation>
    </message>
    <message>
        <source>Give each config in model_config_list a name, a base_path and model_platform: &quot;tensorflow&quot;.</source>
        <translation>Geben Sie bei jeder config in model_config_list name, base_path und model_platform: &quot;tensorflow&quot; an.</translation>
    </message>
    <message>
        <source>Serving assigns labels at its start, before that version is loaded.</source>
        <translation>Serving vergibt Labels beim Start, bevor diese Version geladen ist.</translation>
    </message>
    <message>
        <source>Pass --allow_version_labels_for_unavailable_models.</source>
        <translation>Übergeben Sie --allow_version_labels_for_unavailable_models.</translation>
    </message>
    <message>
        <source>assets.extra/tf_serving_warmup_requests is not a plain TFRecord. The model itself is not at fault.</source>
        <translation>assets.extra/tf_serving_warmup_requests ist kein einfaches TFRecord. Am Modell selbst liegt es nicht.</translation>
    </message>
    <message>
        <source>Write it with an uncompressed TFRecordWriter, or remove it.</source>
        <translation>Schreiben Sie die Datei mit einem TFRecordWriter ohne Komprimierung, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The numbered folder has no saved_model.pb. Serving does not load a checkpoint, a Keras file or a frozen graph.</source>
        <translation>Der nummerierte Ordner enthält keine saved_model.pb. Serving lädt weder Checkpoints noch Keras-Dateien noch eingefrorene Graphen.</translation>
    </message>
    <message>
        <source>Export a SavedModel into it, or write one with “savelens-cli convert MODEL --to saved_model -o OUT”.</source>
        <translation>Exportieren Sie ein SavedModel dorthin, oder schreiben Sie eines mit „savelens-cli convert MODEL --to saved_model -o OUT“.</translation>
    </message>
    <message>
        <source>The linker dropped the code with which TensorFlow registers itself.</source>
        <translation>Der Linker hat den Code verworfen, mit dem sich TensorFlow registriert.</translation>
    </message>
    <message>
        <source>Link its library with --whole-archive, -force_load or /WHOLEARCHIVE.</source>
        <translation>Linken Sie dessen Bibliothek mit --whole-archive, -force_load oder /WHOLEARCHIVE.</translation>
    </message>
    <message>
        <source>The input has another shape than the model expects. Often it has one dimension too few or too many, since &quot;instances&quot; adds the batch.</source>
        <translation>Die Eingabe hat eine andere Form, als das Modell erwartet. Oft hat sie eine Dimension zu wenig oder zu viel, da &quot;instances&quot; den Batch hinzufügt.</translation>
    </message>
    <message>
        <source>The SavedModel has no signature of the name that was asked for. It was exported without signatures, or with other names.</source>
        <translation>Das SavedModel hat keine Signatur mit dem verlangten Namen. Es wurde ohne Signaturen oder mit anderen Namen exportiert.</translation>
    </message>
    <message>
        <source>That name is {signature}.</source>
        <translation>Dieser Name lautet {signature}.</translation>
    </message>
    <message>
        <source>Use one that “savelens-cli inspect” lists. If there is none, export again with signatures=.</source>
        <translation>Verwenden Sie eine, die „savelens-cli inspect“ auflistet. Gibt es keine, exportieren Sie erneut mit signatures=.</translation>
    </message>
    <message>
        <source>The call needs exactly one signature, and the SavedModel has none, or several.</source>
        <translation>Der Aufruf braucht genau eine Signatur, und das SavedModel hat keine oder mehrere.</translation>
    </message>
    <message>
        <source>Name one that “savelens-cli inspect” lists. If there is none, export again with signatures=.</source>
        <translation>Geben Sie eine an, die „savelens-cli inspect“ auflistet. Gibt es keine, exportieren Sie erneut mit signatures=.</translation>
    </message>
    <message>
        <source>The loaded SavedModel has no __call__ of its own. Those of TensorFlow 1 and of model.export() have only signatures.</source>
        <translation>Das geladene SavedModel hat kein eigenes __call__. SavedModels aus TensorFlow 1 und aus model.export() haben nur Signaturen.</translation>
    </message>
    <message>
        <source>Call model.signatures[&quot;serving_default&quot;](name=tensor).</source>
        <translation>Rufen Sie model.signatures[&quot;serving_default&quot;](name=tensor) auf.</translation>
    </message>
    <message>
        <source>The loaded object is not a Keras model, so it has no {method}. tf.saved_model.load() never returns one, and neither does load_model() for a SavedModel that Keras did not write.</source>
        <translation>Das geladene Objekt ist kein Keras-Modell und hat daher kein {method}. tf.saved_model.load() gibt nie eines zurück, und load_model() auch nicht bei einem SavedModel, das nicht von Keras stammt.</translation>
    </message>
    <message>
        <source>Call model.signatures[&quot;serving_default&quot;]. For a Keras model, use load_model() on what model.save() wrote; “savelens-cli summary” shows the layers of either.</source>
        <translation>Rufen Sie model.signatures[&quot;serving_default&quot;] auf. Für ein Keras-Modell wenden Sie load_model() auf das an, was model.save() geschrieben hat; „savelens-cli summary“ zeigt in beiden Fällen die Layer.</translation>
    </message>
    <message>
        <source>A signature takes keyword arguments only.</source>
        <translation>Eine Signatur nimmt nur Schlüsselwortargumente an.</translation>
    </message>
    <message>
        <source>Pass each tensor by name, as in f(**inputs). f.structured_input_signature has the names.</source>
        <translation>Übergeben Sie jeden Tensor mit Namen, wie in f(**inputs). Die Namen stehen in f.structured_input_signature.</translation>
    </message>
    <message>
        <source>The signature needs {input} as a keyword argument, and did not get it.</source>
        <translation>Die Signatur braucht {input} als Schlüsselwortargument und hat es nicht erhalten.</translation>
    </message>
    <message>
        <source>An input&apos;s type or shape differs from that of the saved signature.</source>
        <translation>Typ oder Form einer Eingabe weicht von der gespeicherten Signatur ab.</translation>
    </message>
    <message>
        <source>It expects {wanted}, and was given {found}.</source>
        <translation>Erwartet wird {wanted}, übergeben wurde {found}.</translation>
    </message>
    <message>
        <source>Cast the input, and add the batch dimension if it lacks one. “savelens-cli inspect” shows each input&apos;s type and shape.</source>
        <translation>Wandeln Sie den Typ der Eingabe um und ergänzen Sie die Batchdimension, falls sie fehlt. „savelens-cli inspect“ zeigt Typ und Form jeder Eingabe.</translation>
    </message>
    <message>
        <source>A loaded function accepts only the arguments that it was traced with, and these differ in a type, a shape, or a Python value such as training.</source>
        <translation>Eine geladene Funktion akzeptiert nur die Argumente, mit denen sie getract wurde, und diese hier weichen in einem Typ, einer Form oder einem Python-Wert wie training ab.</translation>
    </message>
    <message>
        <source>Call it as one of the options that the error lists, or save it with an input_signature that has None for the sizes that vary.</source>
        <translation>Rufen Sie sie in einer der Varianten auf, die der Fehler auflistet, oder speichern Sie sie mit einer input_signature, die für veränderliche Größen None enthält.</translation>
    </message>
    <message>
        <source>The function was never traced before the save, so the SavedModel has no code for it.</source>
        <translation>Die Funktion wurde vor dem Speichern nie getract, daher enthält das SavedModel keinen Code für sie.</translation>
    </message>
    <message>
        <source>Give it an input_signature or call it once, and save again.</source>
        <translation>Geben Sie ihr eine input_signature oder rufen Sie sie einmal auf, und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>The input {node} has the shape {wanted}, and was fed {found}.</source>
        <translation>Die Eingabe {node} hat die Form {wanted} und hat {found} erhalten.</translation>
    </message>
    <message>
        <source>The signature takes serialized tf.Example strings or other bytes, and was given raw features.</source>
        <translation>Die Signatur erwartet serialisierte tf.Example-Strings oder andere Bytes und hat rohe Features erhalten.</translation>
    </message>
    <message>
        <source>Send a serialized Example, over REST as {&quot;b64&quot;: &quot;…&quot;}. Or export a signature that takes the features as tensors.</source>
        <translation>Senden Sie ein serialisiertes Example, über REST als {&quot;b64&quot;: &quot;…&quot;}. Oder exportieren Sie eine Signatur, die die Features als Tensoren annimmt.</translation>
    </message>
    <message>
        <source>This is tf.saved_model.load() of TensorFlow 1, which takes a session and tags.</source>
        <translation>Dies ist tf.saved_model.load() aus TensorFlow 1, das eine Session und Tags erwartet.</translation>
    </message>
    <message>
        <source>Upgrade to TensorFlow 2, or call tf.compat.v2.saved_model.load().</source>
        <translation>Aktualisieren Sie auf TensorFlow 2 oder rufen Sie tf.compat.v2.saved_model.load() auf.</translation>
    </message>
    <message>
        <source>The Estimator does not say what its export takes and returns.</source>
        <translation>Der Estimator gibt nicht an, was sein Export annimmt und zurückgibt.</translation>
    </message>
    <message>
        <source>Pass a serving_input_receiver_fn, and set export_outputs in the EstimatorSpec for prediction.</source>
        <translation>Übergeben Sie eine serving_input_receiver_fn, und setzen Sie export_outputs in der EstimatorSpec für die Vorhersage.</translation>
    </message>
    <message>
        <source>It is {op}.</source>
        <translation>Es handelt sich um {op}.</translation>
    </message>
    <message>
        <source>It is {path}.</source>
        <translation>Es handelt sich um {path}.</translation>
    </message>
    <message>
        <source>Check the path, and the working directory if it is relative.</source>
        <translation>Prüfen Sie den Pfad und, falls er relativ ist, das Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>Use a short path that exists and is all ASCII.</source>
        <translation>Verwenden Sie einen kurzen Pfad, der existiert und nur aus ASCII-Zeichen besteht.</translation>
    </message>
    <message>
        <source>Upgrade to the release that wrote the file. “savelens-cli inspect” shows which that is.</source>
        <translation>Aktualisieren Sie auf die Version, die die Datei geschrieben hat. „savelens-cli inspect“ zeigt, welche das ist.</translation>
    </message>
    <message>
        <source>It is {setting}.</source>
        <translation>Es handelt sich um {setting}.</translation>
    </message>
    <message>
        <source>Delete it and download it again. Keras keeps the weights that it downloads in ~/.keras/models.</source>
        <translation>Löschen Sie die Datei und laden Sie sie erneut herunter. Keras legt heruntergeladene Gewichte in ~/.keras/models ab.</translation>
    </message>
    <message>
        <source>Its class is {class}.</source>
        <translation>Die Klasse ist {class}.</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(), and compile the model again if you train it.</source>
        <translation>Übergeben Sie compile=False an load_model(), und kompilieren Sie das Modell erneut, wenn Sie es trainieren.</translation>
    </message>
    <message>
        <source>Resize the data as in training, and add the batch dimension. “savelens-cli summary” shows the model&apos;s inputs.</source>
        <translation>Skalieren Sie die Daten auf die Größe wie im Training und ergänzen Sie die Batchdimension. „savelens-cli summary“ zeigt die Eingaben des Modells.</translation>
    </message>
    <message>
        <source>The class is {class}.</source>
        <translation>Die Klasse ist {class}.</translation>
    </message>
    <message>
        <source>A layer got the setting {setting}, which it does not know. A newer release wrote the file, it is misspelt, or a custom layer&apos;s get_config() returns a key that its __init__ does not take.</source>
        <translation>Ein Layer hat die Einstellung {setting} erhalten, die er nicht kennt. Eine neuere Version hat die Datei geschrieben, die Einstellung ist falsch geschrieben, oder das get_config() eines eigenen Layers gibt einen Schlüssel zurück, den sein __init__ nicht annimmt.</translation>
    </message>
    <message>
        <source>The layer&apos;s class is {class}.</source>
        <translation>Die Klasse des Layers ist {class}.</translation>
    </message>
    <message>
        <source>Upgrade to the release that wrote the file. In a custom layer, add {setting} to the parameters of __init__.</source>
        <translation>Aktualisieren Sie auf die Version, die die Datei geschrieben hat. Fügen Sie bei einem eigenen Layer {setting} zu den Parametern von __init__ hinzu.</translation>
    </message>
    <message>
        <source>Add a get_config() that returns the arguments of __init__, or save only the weights.</source>
        <translation>Ergänzen Sie ein get_config(), das die Argumente von __init__ zurückgibt, oder speichern Sie nur die Gewichte.</translation>
    </message>
    <message>
        <source>Load it with Keras 3 (TensorFlow 2.16 or later), or write it for Keras 2 with “savelens-cli convert MODEL --to keras --keras 2.15 -o OUT”.</source>
        <translation>Laden Sie die Datei mit Keras 3 (TensorFlow 2.16 oder neuer), oder schreiben Sie sie mit „savelens-cli convert MODEL --to keras --keras 2.15 -o OUT“ für Keras 2.</translation>
    </message>
    <message>
        <source>Write it for Keras 3 with “savelens-cli convert MODEL --to keras -o OUT”, or load it with Keras 2: TensorFlow 2.15, or tf_keras with TF_USE_LEGACY_KERAS=1.</source>
        <translation>Schreiben Sie die Datei mit „savelens-cli convert MODEL --to keras -o OUT“ für Keras 3, oder laden Sie sie mit Keras 2: TensorFlow 2.15 oder tf_keras mit TF_USE_LEGACY_KERAS=1.</translation>
    </message>
    <message>
        <source>Write the file for today&apos;s Keras with “savelens-cli convert MODEL --to keras -o OUT”, or load it with the release that wrote it (tf_keras for Keras 2).</source>
        <translation>Schreiben Sie die Datei mit „savelens-cli convert MODEL --to keras -o OUT“ für das heutige Keras, oder laden Sie sie mit der Version, die sie geschrieben hat (tf_keras für Keras 2).</translation>
    </message>
    <message>
        <source>Load it with the release that wrote it, or build the model in code and call load_weights().</source>
        <translation>Laden Sie die Datei mit der Version, die sie geschrieben hat, oder bauen Sie das Modell im Code und rufen Sie load_weights() auf.</translation>
    </message>
    <message>
        <source>The first such layer is {layer}.</source>
        <translation>Der erste solche Layer ist {layer}.</translation>
    </message>
    <message>
        <source>Build the model with the layers that it was saved with. “savelens-cli diagnose FILE --against MODEL” lists every difference.</source>
        <translation>Bauen Sie das Modell mit den Layern, mit denen es gespeichert wurde. „savelens-cli diagnose FILE --against MODEL“ listet alle Unterschiede auf.</translation>
    </message>
    <message>
        <source>Build the model with the sizes that it was trained with, such as the number of classes. To fine-tune with other sizes, use “savelens-cli fix FILE --against MODEL --keep-new -o OUT”.</source>
        <translation>Bauen Sie das Modell mit den Größen, mit denen es trainiert wurde, etwa der Anzahl der Klassen. Verwenden Sie für ein Fine-Tuning mit anderen Größen „savelens-cli fix FILE --against MODEL --keep-new -o OUT“.</translation>
    </message>
    <message>
        <source>Its type is {type}.</source>
        <translation>Der Typ ist {type}.</translation>
    </message>
    <message>
        <source>“savelens-cli inspect” lists the signatures, with the names, types and shapes of their inputs.</source>
        <translation>„savelens-cli inspect“ listet die Signaturen mit den Namen, Typen und Formen ihrer Eingaben auf.</translation>
    </message>
    <message>
        <source>The cause is in the program, not in the files</source>
        <translation>Die Ursache liegt im Programm, nicht in den Dateien</translation>
    </message>
    <message>
        <source>The error does not come from these files</source>
        <translation>Der Fehler kommt nicht von diesen Dateien</translation>
    </message>
    <message>
        <source>Print the absolute path that the program opens, and open that in Savelens, on the machine where it failed.</source>
        <translation>Geben Sie den absoluten Pfad aus, den das Programm öffnet, und öffnen Sie ihn in Savelens, auf dem Rechner, auf dem der Fehler auftrat.</translation>
    </message>
    <message>
        <source>A part of the model cannot be saved or rebuilt</source>
        <translation>Ein Teil des Modells lässt sich nicht speichern oder rekonstruieren</translation>
    </message>
    <message>
        <source>Give each custom class a get_config() that returns plain values for all the arguments of its __init__.</source>
        <translation>Geben Sie jeder eigenen Klasse ein get_config(), das für alle Argumente ihres __init__ einfache Werte zurückgibt.</translation>
    </message>
    <message>
        <source>The installed packages do not fit each other</source>
        <translation>Die installierten Pakete passen nicht zusammen</translation>
    </message>
    <message>
        <source>Install them together in a new environment, in releases of the same age.</source>
        <translation>Installieren Sie sie gemeinsam in einer neuen Umgebung, in gleich alten Versionen.</translation>
    </message>
    <message>
        <source>A package or a library is missing</source>
        <translation>Ein Paket oder eine Bibliothek fehlt</translation>
    </message>
    <message>
        <source>Install it, and restart the program.</source>
        <translation>Installieren Sie, was fehlt, und starten Sie das Programm neu.</translation>
    </message>
    <message>
        <source>That release has a bug</source>
        <translation>Diese Version hat einen Fehler</translation>
    </message>
    <message>
        <source>Upgrade the package.</source>
        <translation>Aktualisieren Sie das Paket.</translation>
    </message>
    <message>
        <source>The file is open elsewhere</source>
        <translation>Die Datei ist anderswo geöffnet</translation>
    </message>
    <message>
        <source>Close it in the other program, or save under another name, outside folders that a sync tool watches.</source>
        <translation>Schließen Sie sie im anderen Programm, oder speichern Sie unter einem anderen Namen, außerhalb von Ordnern, die ein Sync-Programm überwacht.</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>Free some space or save elsewhere, keep fewer checkpoints, and save again.</source>
        <translation>Schaffen Sie Platz oder wählen Sie einen anderen Speicherort, behalten Sie weniger Checkpoints, und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>The file cannot be created</source>
        <translation>Die Datei lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Save under a short path, in a folder that exists and that the program may write.</source>
        <translation>Speichern Sie unter einem kurzen Pfad, in einem Ordner, der existiert und in den das Programm schreiben darf.</translation>
    </message>
    <message>
        <source>That kind of URL is not supported</source>
        <translation>Diese Art von URL wird nicht unterstützt</translation>
    </message>
    <message>
        <source>Copy the model to the local disk, and pass that path. A colon in a local path can also be taken for a scheme.</source>
        <translation>Kopieren Sie das Modell auf den lokalen Datenträger und übergeben Sie diesen Pfad. Auch ein Doppelpunkt in einem lokalen Pfad kann als URL-Schema gedeutet werden.</translation>
    </message>
    <message>
        <source>The download failed</source>
        <translation>Der Download ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Check the address and any proxy. Or download the model by hand, and pass its local path.</source>
        <translation>Prüfen Sie die Adresse und gegebenenfalls den Proxy. Oder laden Sie das Modell von Hand herunter und übergeben Sie seinen lokalen Pfad.</translation>
    </message>
    <message>
        <source>The converter cannot translate a part of the model</source>
        <translation>Der Konverter kann einen Teil des Modells nicht übersetzen</translation>
    </message>
    <message>
        <source>Export the model without that part, and do that step outside it.</source>
        <translation>Exportieren Sie das Modell ohne diesen Teil, und führen Sie diesen Schritt außerhalb des Modells aus.</translation>
    </message>
    <message>
        <source>This message is harmless</source>
        <translation>Diese Meldung ist harmlos</translation>
    </message>
    <message>
        <source>Nothing needs to change. If something fails, its cause is elsewhere in the log.</source>
        <translation>Sie müssen nichts ändern. Schlägt etwas fehl, steht die Ursache an anderer Stelle im Log.</translation>
    </message>
    <message>
        <source>From the log</source>
        <translation>Aus dem Log</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>It failed in</source>
        <translation>Gescheitert in</translation>
    </message>
    <message>
        <source>This message is not recognised</source>
        <translation>Diese Meldung wurde nicht erkannt</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Open the model. Savelens looks for the cause in its files, and offers a fixed copy if it can write one.</source>
        <translation>Öffnen Sie das Modell. Savelens sucht die Ursache in seinen Dateien und bietet eine reparierte Kopie an, wenn es eine schreiben kann.</translation>
    </message>
    <message>
        <source>Ruled out by the files</source>
        <translation>Durch die Dateien ausgeschlossen</translation>
    </message>
    <message>
        <source>The .tflite file is a web page: the download gave that in place of the model.</source>
        <translation>Die .tflite-Datei ist eine Webseite: Der Download hat sie anstelle des Modells geliefert.</translation>
    </message>
    <message>
        <source>The .tflite file is a Git LFS pointer. The real file was never fetched.</source>
        <translation>Die .tflite-Datei ist ein Git-LFS-Zeiger. Die eigentliche Datei wurde nie abgerufen.</translation>
    </message>
    <message>
        <source>The TensorFlow.js converter does not turn {found} into {wanted}. Only a Keras model can become a layers model.</source>
        <translation>Der Konverter von TensorFlow.js wandelt {found} nicht in {wanted} um. Nur ein Keras-Modell kann zu einem Layers-Modell werden.</translation>
    </message>
    <message>
        <source>For a SavedModel or a frozen graph, pass --output_format=tfjs_graph_model.</source>
        <translation>Übergeben Sie für ein SavedModel oder einen eingefrorenen Graphen --output_format=tfjs_graph_model.</translation>
    </message>
    <message>
        <source>The model was written by a newer Keras than this TensorFlow.js knows.</source>
        <translation>Das Modell wurde von einem neueren Keras geschrieben, als dieses TensorFlow.js kennt.</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow.js and its converter.</source>
        <translation>Aktualisieren Sie TensorFlow.js und seinen Konverter.</translation>
    </message>
    <message>
        <source>keras2onnx chooses its Keras when it is imported, and has chosen the standalone one.</source>
        <translation>keras2onnx wählt sein Keras beim Import und hat das eigenständige gewählt.</translation>
    </message>
    <message>
        <source>Set TF_KERAS=1 before you import it, or use tf2onnx.</source>
        <translation>Setzen Sie TF_KERAS=1, bevor Sie es importieren, oder verwenden Sie tf2onnx.</translation>
    </message>
    <message>
        <source>The converter expects a frozen graph, and {path} is not one. Usually it is a saved_model.pb or a checkpoint.</source>
        <translation>Der Konverter erwartet einen eingefrorenen Graphen, und {path} ist keiner. Meist ist es eine saved_model.pb oder ein Checkpoint.</translation>
    </message>
    <message>
        <source>Convert a SavedModel by its folder, or freeze the model with “savelens-cli convert MODEL --to frozen -o OUT”.</source>
        <translation>Konvertieren Sie ein SavedModel über seinen Ordner, oder frieren Sie das Modell mit „savelens-cli convert MODEL --to frozen -o OUT“ ein.</translation>
    </message>
    <message>
        <source>Python 3.12 removed the module {module}, which an older package still imports.</source>
        <translation>Python 3.12 hat das Modul {module} entfernt, das ein älteres Paket noch importiert.</translation>
    </message>
    <message>
        <source>Upgrade the package in the last frame, or use Python 3.11.</source>
        <translation>Aktualisieren Sie das Paket im letzten Frame, oder verwenden Sie Python 3.11.</translation>
    </message>
    <message>
        <source>This part of Keras does not work with the backend in use.</source>
        <translation>Dieser Teil von Keras funktioniert nicht mit dem verwendeten Backend.</translation>
    </message>
    <message>
        <source>Set KERAS_BACKEND=tensorflow before you import Keras.</source>
        <translation>Setzen Sie KERAS_BACKEND=tensorflow, bevor Sie Keras importieren.</translation>
    </message>
    <message>
        <source>A protobuf file ends in the middle of a field. It is incomplete, or is another kind of file, such as a saved_model.pb that is read as a frozen graph.</source>
        <translation>Eine Protobuf-Datei endet mitten in einem Feld. Sie ist unvollständig oder von anderer Art, etwa eine saved_model.pb, die als eingefrorener Graph gelesen wird.</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow or Serving to the release that wrote the model. “savelens-cli inspect” shows which that is.</source>
        <translation>Aktualisieren Sie TensorFlow oder Serving auf die Version, die das Modell geschrieben hat. „savelens-cli inspect“ zeigt, welche das ist.</translation>
    </message>
    <message>
        <source>A node has the attribute {setting}, which this TensorFlow does not know. Usually the file is intact, and was written by a newer TensorFlow.</source>
        <translation>Ein Knoten hat das Attribut {setting}, das dieses TensorFlow nicht kennt. Meist ist die Datei intakt und wurde von einem neueren TensorFlow geschrieben.</translation>
    </message>
    <message>
        <source>The model has a custom activation, which Keras 2.13 and later write to an .h5 in a form that they cannot read back.</source>
        <translation>Das Modell hat eine eigene Aktivierung, die Keras ab 2.13 so in eine .h5 schreibt, dass es sie nicht wieder lesen kann.</translation>
    </message>
    <message>
        <source>Save it as .keras, or build the model in code and call load_weights().</source>
        <translation>Speichern Sie es als .keras, oder bauen Sie das Modell im Code auf und rufen Sie load_weights() auf.</translation>
    </message>
    <message>
        <source>EfficientNet in TensorFlow 2.10 to 2.12 keeps a tensor in the config of its Rescaling layer, and JSON cannot hold one.</source>
        <translation>EfficientNet hält in TensorFlow 2.10 bis 2.12 einen Tensor in der Konfiguration seiner Rescaling-Schicht, und JSON kann keinen aufnehmen.</translation>
    </message>
    <message>
        <source>Upgrade to TensorFlow 2.13, or use EfficientNetV2, or save only the weights.</source>
        <translation>Aktualisieren Sie auf TensorFlow 2.13, verwenden Sie EfficientNetV2, oder speichern Sie nur die Gewichte.</translation>
    </message>
    <message>
        <source>Two layers have the same name. A loaded model keeps its saved names, and new layers or a second loaded model can repeat them.</source>
        <translation>Zwei Schichten haben denselben Namen. Ein geladenes Modell behält seine gespeicherten Namen, und neue Schichten oder ein zweites geladenes Modell können sie wiederholen.</translation>
    </message>
    <message>
        <source>Give the new layers, or each loaded model, a name of their own.</source>
        <translation>Geben Sie den neuen Schichten oder jedem geladenen Modell einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Keras found no weights for {layer}. Early Keras 3 has that bug with a Bidirectional layer. Otherwise Keras 2 wrote the file, or the model has other layers.</source>
        <translation>Keras hat keine Gewichte für {layer} gefunden. Frühes Keras 3 hat diesen Fehler bei einer Bidirectional-Schicht. Sonst hat Keras 2 die Datei geschrieben, oder das Modell hat andere Schichten.</translation>
    </message>
    <message>
        <source>Upgrade Keras, and save the model again. For a file of Keras 2, use “savelens-cli convert MODEL --to keras -o OUT”.</source>
        <translation>Aktualisieren Sie Keras und speichern Sie das Modell erneut. Verwenden Sie für eine Datei von Keras 2 „savelens-cli convert MODEL --to keras -o OUT“.</translation>
    </message>
    <message>
        <source>Keras stored an array that was an argument of a Lambda or another layer as a dictionary, and did not turn it back.</source>
        <translation>Keras hat ein Array, das Argument eines Lambda oder einer anderen Schicht war, als Dictionary gespeichert und nicht zurückverwandelt.</translation>
    </message>
    <message>
        <source>The file declares far more data than it stores, and Keras refuses to unpack it.</source>
        <translation>Die Datei gibt weit mehr Daten an, als sie enthält, und Keras weigert sich, sie zu entpacken.</translation>
    </message>
    <message>
        <source>Check where the file came from. If you compressed it yourself, use the original.</source>
        <translation>Prüfen Sie, woher die Datei stammt. Wenn Sie sie selbst komprimiert haben, verwenden Sie das Original.</translation>
    </message>
    <message>
        <source>A weight is in none of the shards that the .weights.json lists. They are from another model or another save.</source>
        <translation>Ein Gewicht liegt in keinem der Shards, die die .weights.json aufführt. Sie stammen von einem anderen Modell oder einem anderen Speichervorgang.</translation>
    </message>
    <message>
        <source>A variable of Keras 3 is no tf.Variable, and has no {attribute}. The code was written for Keras 2.</source>
        <translation>Eine Variable von Keras 3 ist keine tf.Variable und hat kein {attribute}. Der Code wurde für Keras 2 geschrieben.</translation>
    </message>
    <message>
        <source>Run it with tf_keras (TF_USE_LEGACY_KERAS=1), or use the variable&apos;s .value, which is the tf.Variable.</source>
        <translation>Führen Sie ihn mit tf_keras aus (TF_USE_LEGACY_KERAS=1), oder verwenden Sie .value der Variablen, das die tf.Variable ist.</translation>
    </message>
    <message>
        <source>An early TensorFlow 2 fails on a Keras SavedModel that another release wrote.</source>
        <translation>Ein frühes TensorFlow 2 scheitert an einem Keras-SavedModel, das eine andere Version geschrieben hat.</translation>
    </message>
    <message>
        <source>Load it with the release that wrote it (tf_keras for Keras 2), or pass the class in custom_objects. For a loss, a metric or an optimizer, compile=False is enough.</source>
        <translation>Laden Sie sie mit der Version, die sie geschrieben hat (tf_keras für Keras 2), oder übergeben Sie die Klasse in custom_objects. Für eine Verlustfunktion, eine Metrik oder einen Optimierer genügt compile=False.</translation>
    </message>
    <message>
        <source>The config of {class} has a setting that Keras 2 writes and Keras 3 rejects: groups or time_major.</source>
        <translation>Die Konfiguration von {class} hat eine Einstellung, die Keras 2 schreibt und Keras 3 ablehnt: groups oder time_major.</translation>
    </message>
    <message>
        <source>The request has a JSON {found} where the signature takes {wanted}. {&quot;b64&quot;: …} is only for an input of strings.</source>
        <translation>Die Anfrage hat ein JSON-{found}, wo die Signatur {wanted} erwartet. {&quot;b64&quot;: …} ist nur für eine Eingabe aus Strings gedacht.</translation>
    </message>
    <message>
        <source>The signature was exported with a method name that Serving does not take, or with none.</source>
        <translation>Die Signatur wurde mit einem Methodennamen exportiert, den Serving nicht annimmt, oder ohne einen.</translation>
    </message>
    <message>
        <source>Export it again with method_name=&quot;tensorflow/serving/predict&quot;.</source>
        <translation>Exportieren Sie sie erneut mit method_name=&quot;tensorflow/serving/predict&quot;.</translation>
    </message>
    <message>
        <source>The request is one to classify or regress, and the signature is not of that kind. Those of TensorFlow 2 never are.</source>
        <translation>Die Anfrage gilt classify oder regress, und die Signatur ist nicht von dieser Art. Die von TensorFlow 2 sind es nie.</translation>
    </message>
    <message>
        <source>The request names a version label that the server&apos;s config does not assign.</source>
        <translation>Die Anfrage nennt ein Versionslabel, das die Konfiguration des Servers nicht vergibt.</translation>
    </message>
    <message>
        <source>Add it to version_labels in the model config, or ask for a version by its number.</source>
        <translation>Fügen Sie es in der Modellkonfiguration zu version_labels hinzu, oder fragen Sie eine Version über ihre Nummer an.</translation>
    </message>
    <message>
        <source>Serving expects the model to need more memory than it may use.</source>
        <translation>Serving erwartet, dass das Modell mehr Speicher braucht, als es verwenden darf.</translation>
    </message>
    <message>
        <source>A plain TensorFlow function, such as a model from tf.saved_model.load(), was called on a symbolic Keras input.</source>
        <translation>Eine einfache TensorFlow-Funktion, etwa ein Modell aus tf.saved_model.load(), wurde mit einer symbolischen Keras-Eingabe aufgerufen.</translation>
    </message>
    <message>
        <source>Load the model with keras.models.load_model(), or wrap it in a layer, such as hub.KerasLayer.</source>
        <translation>Laden Sie das Modell mit keras.models.load_model(), oder hüllen Sie es in eine Schicht wie hub.KerasLayer.</translation>
    </message>
    <message>
        <source>No model could be read at %1, so this cause is not confirmed.</source>
        <translation>Unter %1 ließ sich kein Modell lesen, daher ist diese Ursache nicht bestätigt.</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>Drop the optimizer&apos;s state</source>
        <translation>Optimizer-Zustand entfernen</translation>
    </message>
    <message>
        <source>A regular expression: ^encoder/</source>
        <translation>Regulärer Ausdruck: ^encoder/</translation>
    </message>
    <message>
        <source>The pattern to rename</source>
        <translation>Das Muster zum Umbenennen</translation>
    </message>
    <message>
        <source>backbone/</source>
        <translation>backbone/</translation>
    </message>
    <message>
        <source>Its replacement</source>
        <translation>Der Ersatz dafür</translation>
    </message>
    <message>
        <source>A regular expression: ^logits/</source>
        <translation>Regulärer Ausdruck: ^logits/</translation>
    </message>
    <message>
        <source>The pattern to drop</source>
        <translation>Das Muster zum Entfernen</translation>
    </message>
    <message>
        <source>Rename keys</source>
        <translation>Schlüssel umbenennen</translation>
    </message>
    <message>
        <source>to</source>
        <translation>in</translation>
    </message>
    <message>
        <source>Drop keys</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>Dateien (%1)</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Nothing yet. Choose a change above.</source>
        <translation>Noch nichts. Wählen Sie oben eine Änderung.</translation>
    </message>
    <message>
        <source>In TensorFlow</source>
        <translation>In TensorFlow</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <translation>Weiterhin fehlerhaft</translation>
    </message>
    <message>
        <source>Check in TensorFlow…</source>
        <translation>In TensorFlow prüfen…</translation>
    </message>
    <message>
        <source>Export fixed copy</source>
        <translation>Reparierte Kopie exportieren</translation>
    </message>
    <message>
        <source>Write a copy with these changes</source>
        <translation>Eine Kopie mit diesen Änderungen schreiben</translation>
    </message>
    <message>
        <source>The original stays as it is.</source>
        <translation>Das Original bleibt unverändert.</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Where to put the new folder</source>
        <translation>Ort für den neuen Ordner</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>Kopie öffnen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Loading the copy, and then the original…</source>
        <translation>Erst wird die Kopie geladen, dann das Original…</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>Reparieren: %1</translation>
    </message>
    <message>
        <source>What will still be wrong</source>
        <translation>Was fehlerhaft bleibt</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Clear all devices instead of moving only the faulty nodes</source>
        <translation>Alle Geräteangaben entfernen, statt nur fehlerhafte Knoten zu verschieben</translation>
    </message>
    <message>
        <source>Also repair the optional cases: %1</source>
        <translation>Auch dort reparieren, wo es optional ist: %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Edits by layer</source>
        <translation>Änderungen je Schicht</translation>
    </message>
    <message>
        <source>%1 layers</source>
        <translation>%1 Schichten</translation>
    </message>
    <message>
        <source>Convert to a .keras file for %1</source>
        <translation>In eine .keras-Datei für %1 umwandeln</translation>
    </message>
    <message>
        <source>Inputs and outputs</source>
        <translation>Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>Key or value</source>
        <translation>Schlüssel oder Wert</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Frozen graph</source>
        <translation>Eingefrorener Graph</translation>
    </message>
    <message>
        <source>The signature to follow</source>
        <translation>Die Signatur, der gefolgt wird</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>Eingabe hinzufügen</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>Ausgabe hinzufügen</translation>
    </message>
    <message>
        <source>Give an input a value</source>
        <translation>Einer Eingabe einen Wert geben</translation>
    </message>
    <message>
        <source>Export for deployment</source>
        <translation>Für den Einsatz exportieren</translation>
    </message>
    <message>
        <source>Write just what the outputs need</source>
        <translation>Nur schreiben, was die Ausgaben brauchen</translation>
    </message>
    <message>
        <source>Signatures: untick one to drop it, or double-click to rename it</source>
        <translation>Signaturen: zum Entfernen abwählen, zum Umbenennen doppelklicken</translation>
    </message>
    <message>
        <source>As a .weights.h5</source>
        <translation>Als .weights.h5</translation>
    </message>
    <message>
        <source>By variable</source>
        <translation>Nach Variable</translation>
    </message>
    <message>
        <source>%1 variables</source>
        <translation>%1 Variablen</translation>
    </message>
    <message>
        <source>Resume from a step</source>
        <translation>Bei einem Schritt fortsetzen</translation>
    </message>
    <message>
        <source>Write a folder whose latest step is %1</source>
        <translation>Einen Ordner schreiben, dessen neuester Schritt %1 ist</translation>
    </message>
    <message>
        <source>Go back to the last sound step</source>
        <translation>Zum letzten gesunden Schritt zurückgehen</translation>
    </message>
    <message>
        <source>A path on this machine, gs://bucket/folder or s3://bucket/folder</source>
        <translation>Ein Pfad auf diesem Rechner, gs://bucket/ordner oder s3://bucket/ordner</translation>
    </message>
</context>
<context>
    <name>extract</name>
    <message>
        <source>%1 has no tensor called “%2”. “inspect” lists the names.</source>
        <translation>%1 hat keinen Tensor namens „%2“. „inspect“ listet die Namen auf.</translation>
    </message>
    <message>
        <source>a %1 file cannot hold the type %2</source>
        <translation>Eine %1-Datei kann den Typ %2 nicht aufnehmen</translation>
    </message>
    <message>
        <source>another tensor has the same name</source>
        <translation>Ein anderer Tensor hat denselben Namen</translation>
    </message>
    <message>
        <source>its values are missing or damaged</source>
        <translation>Seine Werte fehlen oder sind beschädigt</translation>
    </message>
    <message>
        <source>%1 must end in .npy, .npz or .safetensors.</source>
        <translation>%1 muss auf .npy, .npz oder .safetensors enden.</translation>
    </message>
    <message>
        <source>%1 is inside the model, which Savelens never changes. Choose a place outside it.</source>
        <translation>%1 liegt im Modell, und das ändert Savelens nie. Wählen Sie einen Ort außerhalb.</translation>
    </message>
    <message>
        <source>A .npy file holds one tensor, not %1. Name one, or write a .npz file.</source>
        <translation>Eine .npy-Datei enthält einen Tensor, nicht %1. Nennen Sie einen oder schreiben Sie eine .npz-Datei.</translation>
    </message>
    <message>
        <source>%1 cannot be extracted: %2.</source>
        <translation>%1 lässt sich nicht extrahieren: %2.</translation>
    </message>
    <message>
        <source>%1 holds no tensors.</source>
        <translation>%1 enthält keine Tensoren.</translation>
    </message>
    <message>
        <source>its name is too long for a zip</source>
        <translation>der Name ist zu lang für ein Zip</translation>
    </message>
    <message>
        <source>The index %1 is missing, so the weights cannot be listed.</source>
        <translation>Der Index %1 fehlt, daher lassen sich die Gewichte nicht auflisten.</translation>
    </message>
    <message>
        <source>%1 is a link, which is not followed. Run “diagnose” for details.</source>
        <translation>%1 ist ein Link, dem nicht gefolgt wird. „diagnose“ sagt mehr dazu.</translation>
    </message>
    <message>
        <source>The index %1 is missing or damaged, so not all the weights can be listed. Run “diagnose” for details.</source>
        <translation>Der Index %1 fehlt oder ist beschädigt, daher lassen sich nicht alle Gewichte auflisten. „diagnose“ sagt mehr dazu.</translation>
    </message>
    <message>
        <source>%1 is damaged, so not all its tensors can be listed. Run “diagnose” for details.</source>
        <translation>%1 ist beschädigt, daher lassen sich nicht alle Tensoren auflisten. „diagnose“ sagt mehr dazu.</translation>
    </message>
    <message>
        <source>Several variables are called “%1”. Use a checkpoint key, such as %2.</source>
        <translation>Mehrere Variablen heißen „%1“. Geben Sie einen Checkpoint-Schlüssel an, etwa %2.</translation>
    </message>
    <message>
        <source>it is a single value repeated too many times to write out</source>
        <translation>Er wiederholt einen Wert zu oft, um ausgeschrieben zu werden</translation>
    </message>
    <message>
        <source>NumPy would drop the trailing zero byte of one of its strings</source>
        <translation>NumPy würde das Nullbyte am Ende eines seiner Strings verwerfen</translation>
    </message>
    <message>
        <source>it was renamed to %1, since its own name would point outside the folder when unzipped</source>
        <translation>heißt %1, da der eigene Name aus einem Ordner hinausführen würde</translation>
    </message>
    <message>
        <source>%1 was converted to float32, which is lossless</source>
        <translation>Aus %1 wurde float32, das jeden Wert exakt darstellt</translation>
    </message>
    <message>
        <source>These are the graph&apos;s constants. The values of its variables are in a checkpoint, and there is none next to it.</source>
        <translation>Das sind die Konstanten des Graphen. Die Werte seiner Variablen liegen in einem Checkpoint, und daneben liegt keiner.</translation>
    </message>
    <message>
        <source>NumPy pads every string to the longest, which would turn %1 into %2</source>
        <translation>NumPy füllt jeden String auf die Länge des längsten auf, sodass aus %1 %2 würden</translation>
    </message>
</context>
<context>
    <name>file</name>
    <message>
        <source>There is no model at this path</source>
        <translation>Unter diesem Pfad gibt es kein Modell</translation>
    </message>
    <message>
        <source>A file cannot be read</source>
        <translation>Eine Datei kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Check the file&apos;s permissions and its storage, and that no other program is still writing it.</source>
        <translation>Prüfen Sie die Zugriffsrechte und den Datenträger der Datei und ob ein anderes Programm sie noch schreibt.</translation>
    </message>
    <message>
        <source>A file is empty</source>
        <translation>Eine Datei ist leer</translation>
    </message>
    <message>
        <source>A file is only a Git LFS pointer</source>
        <translation>Eine Datei ist nur ein Git-LFS-Zeiger</translation>
    </message>
    <message>
        <source>Run “git lfs install” and “git lfs pull” in the repository. A downloaded zip of it may hold pointers too.</source>
        <translation>Führen Sie im Repository „git lfs install“ und „git lfs pull“ aus. Auch ein heruntergeladenes Zip-Archiv davon kann Zeiger enthalten.</translation>
    </message>
    <message>
        <source>A file is a web page</source>
        <translation>Eine Datei ist eine Webseite</translation>
    </message>
    <message>
        <source>A file is not in any model format</source>
        <translation>Eine Datei hat kein Modellformat</translation>
    </message>
    <message>
        <source>Check that this is the file that you meant, and that it is not encrypted or only part of a download.</source>
        <translation>Prüfen Sie, ob dies die gemeinte Datei ist und ob sie verschlüsselt oder nur teilweise heruntergeladen ist.</translation>
    </message>
    <message>
        <source>Savelens does not read this format</source>
        <translation>Savelens liest dieses Format nicht</translation>
    </message>
    <message>
        <source>A text file is not plain UTF-8</source>
        <translation>Eine Textdatei ist kein reines UTF-8</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without a byte order mark. In Windows PowerShell, “&gt;” writes UTF-16.</source>
        <translation>Speichern Sie sie als UTF-8 ohne Byte Order Mark. In Windows PowerShell schreibt „&gt;“ UTF-16.</translation>
    </message>
    <message>
        <source>A binary file was handled as text</source>
        <translation>Eine Binärdatei wurde als Text behandelt</translation>
    </message>
    <message>
        <source>Open model files with “rb” and “wb”, transfer them in binary mode, and mark them “binary” in .gitattributes.</source>
        <translation>Öffnen Sie Modelldateien mit „rb“ und „wb“, übertragen Sie sie im Binärmodus und markieren Sie sie in .gitattributes als „binary“.</translation>
    </message>
    <message>
        <source>Download the model&apos;s folder, hidden files included, and open that.</source>
        <translation>Laden Sie den Ordner des Modells samt versteckten Dateien herunter und öffnen Sie ihn.</translation>
    </message>
    <message>
        <source>That folder holds %1.</source>
        <translation>Dieser Ordner enthält %1.</translation>
    </message>
    <message>
        <source>The “checkpoint” file names %1, but %2 holds no index and no data file.</source>
        <translation>Die Datei „checkpoint“ nennt %1, doch %2 enthält weder Index noch Datendatei.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>%1 holds HTML: a web page was saved in place of the file.</source>
        <translation>%1 enthält HTML: Statt der Datei wurde eine Webseite gespeichert.</translation>
    </message>
    <message>
        <source>%1 hold HTML: web pages were saved in place of the files.</source>
        <translation>%1 enthalten HTML: Statt der Dateien wurden Webseiten gespeichert.</translation>
    </message>
    <message>
        <source>Open the file that the model itself was saved to.</source>
        <translation>Öffnen Sie die Datei, in der das Modell selbst gespeichert wurde.</translation>
    </message>
    <message>
        <source>%1 is %2. Nothing suggests that it is damaged.</source>
        <translation>%1 ist %2. Nichts deutet auf einen Schaden hin.</translation>
    </message>
    <message>
        <source>Rename %1 to %2.</source>
        <translation>%1 in %2 umbenennen.</translation>
    </message>
    <message>
        <source>%1 is encoded as %2, which TensorFlow does not read. Nothing is lost.</source>
        <translation>%1 ist als %2 kodiert, was TensorFlow nicht liest. Nichts ist verloren.</translation>
    </message>
    <message>
        <source>Write %1 as plain UTF-8.</source>
        <translation>%1 als reines UTF-8 schreiben.</translation>
    </message>
    <message>
        <source>In %1, %2. The original bytes cannot be recovered.</source>
        <translation>In %1: %2. Die ursprünglichen Bytes lassen sich nicht zurückgewinnen.</translation>
    </message>
    <message>
        <source>TensorFlow was given the wrong path</source>
        <translation>TensorFlow hat den falschen Pfad erhalten</translation>
    </message>
    <message>
        <source>Open the folder that holds the model, or one of its files.</source>
        <translation>Öffnen Sie den Ordner, der das Modell enthält, oder eine seiner Dateien.</translation>
    </message>
    <message>
        <source>The folder %1 holds no SavedModel, checkpoint or graph, and neither do the folders below it.</source>
        <translation>Der Ordner %1 enthält kein SavedModel, keinen Checkpoint und keinen Graphen, ebenso wenig die Ordner darunter.</translation>
    </message>
    <message>
        <source>Savelens cannot read all of %1.</source>
        <translation>Savelens kann %1 nicht vollständig lesen.</translation>
    </message>
    <message>
        <source>Nothing suggests that the file is damaged.</source>
        <translation>Nichts deutet darauf hin, dass die Datei beschädigt ist.</translation>
    </message>
    <message>
        <source>%2 has %1 byte that is not UTF-8, at line %3, column %4.</source>
        <translation>%2 enthält %1 Byte, das kein UTF-8 ist, in Zeile %3, Spalte %4.</translation>
    </message>
    <message>
        <source>Write those bytes of %1 as escapes. Every string keeps its bytes.</source>
        <translation>Diese Bytes von %1 als Escape-Sequenzen schreiben. Jeder String behält seine Bytes.</translation>
    </message>
    <message>
        <source>Specify a SavedModel folder, a training folder, a checkpoint prefix, or any file of a model.</source>
        <translation>Geben Sie einen SavedModel-Ordner, einen Trainingsordner, ein Checkpoint-Präfix oder eine beliebige Datei eines Modells an.</translation>
    </message>
    <message>
        <source>Copy or save the model again. Empty files come from a full disk, or from a program that exits before it closes the file.</source>
        <translation>Kopieren oder speichern Sie das Modell erneut. Leere Dateien entstehen durch einen vollen Datenträger oder ein Programm, das endet, bevor es die Datei schließt.</translation>
    </message>
    <message>
        <source>Download the raw file, not the page that shows it. A download script may have received a sign-in or confirmation page.</source>
        <translation>Laden Sie die Rohdatei herunter, nicht die Seite, die sie anzeigt. Ein Skript hat vielleicht eine Anmelde- oder Bestätigungsseite erhalten.</translation>
    </message>
    <message>
        <source>A file&apos;s name does not match its content</source>
        <translation>Der Name einer Datei passt nicht zu ihrem Inhalt</translation>
    </message>
    <message>
        <source>Keep the names that TensorFlow writes. When you write a graph yourself, note that tf.io.write_graph writes text unless you pass as_text=False.</source>
        <translation>Behalten Sie die Namen bei, die TensorFlow vergibt. Wenn Sie selbst einen Graphen schreiben: tf.io.write_graph schreibt Text, sofern Sie nicht as_text=False übergeben.</translation>
    </message>
    <message>
        <source>Nothing exists at “%1”, and no checkpoint has that prefix.</source>
        <translation>Unter „%1“ gibt es nichts, und kein Checkpoint hat dieses Präfix.</translation>
    </message>
    <message>
        <source>The “checkpoint” file only points to the latest save. Copy the .index and .data files along with it.</source>
        <translation>Die Datei „checkpoint“ nennt nur den zuletzt gespeicherten Stand. Kopieren Sie die .index- und .data-Dateien mit.</translation>
    </message>
    <message>
        <source>The search below %1 stopped at its limit of %2 without finding a model.</source>
        <translation>Die Suche unterhalb von %1 endete an ihrer Grenze (%2) und hatte bis dahin kein Modell gefunden.</translation>
    </message>
    <message>
        <source>%1 shrank or had a read error while it was being read.</source>
        <translation>%1 wurde während des Lesens kleiner oder war nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 are empty.</source>
        <translation>%1 sind leer.</translation>
    </message>
    <message>
        <source>%1 is a small text pointer, not the real file of %2.</source>
        <translation>%1 besteht aus wenigen Textzeilen, die für die echte Datei von %2 stehen.</translation>
    </message>
    <message>
        <source>%1 are small text pointers, not the real files of %2 in total.</source>
        <translation>%1 bestehen aus je wenigen Textzeilen, die für echte Dateien von zusammen %2 stehen.</translation>
    </message>
    <message>
        <source>The content of %1 does not match any model format that Savelens knows.</source>
        <translation>Die Bytes von %1 passen zu keiner Modelldatei, die Savelens kennt.</translation>
    </message>
    <message>
        <source>%1 is not a model file. It contains %2.</source>
        <translation>%1 ist keine Modelldatei. Inhalt: %2.</translation>
    </message>
    <message>
        <source>%1 contains a SavedModel as text, which TensorFlow reads only under the name %2.</source>
        <translation>%1 enthält ein SavedModel als Text, das TensorFlow nur unter dem Namen %2 liest.</translation>
    </message>
    <message>
        <source>%1 contains a SavedModel in binary, which TensorFlow reads only under the name %2.</source>
        <translation>%1 enthält ein binäres SavedModel, das TensorFlow nur unter dem Namen %2 liest.</translation>
    </message>
    <message>
        <source>%1 contains a graph as text, but its extension implies binary.</source>
        <translation>%1 enthält einen Graphen als Text, der Name steht aber für das Binärformat.</translation>
    </message>
    <message>
        <source>%1 contains a graph in binary, but its extension implies text.</source>
        <translation>%1 enthält einen binären Graphen, der Name steht aber für Text.</translation>
    </message>
    <message>
        <source>%1 contains weights in the old layout, but its extension implies the new one. Keras loads it only if it is named %2.</source>
        <translation>%1 enthält Gewichte im alten Aufbau, doch die Endung steht für den neuen. Keras lädt die Datei nur unter dem Namen %2.</translation>
    </message>
    <message>
        <source>Keras 3 requires that extension only when it saves. Renaming does not convert a file.</source>
        <translation>Keras 3 verlangt diese Endung nur beim Speichern. Umbenennen wandelt eine Datei nicht um.</translation>
    </message>
    <message>
        <source>%1 is an HDF5 file. Keras 3 chooses the format by the extension alone, and reads it only if it is named %2.</source>
        <translation>%1 enthält HDF5. Keras 3 richtet sich allein nach der Endung und liest die Datei nur, wenn sie %2 heißt.</translation>
    </message>
    <message>
        <source>%1 is a Keras zip archive. Keras 3 chooses the format by the extension alone, and reads it only if it is named %2.</source>
        <translation>%1 enthält das Zip-Format von Keras. Keras 3 richtet sich allein nach der Endung und liest die Datei nur, wenn sie %2 heißt.</translation>
    </message>
    <message>
        <source>Keep the extension that Keras gave the file, in lower case. Renaming does not convert it.</source>
        <translation>Behalten Sie die Endung bei, die Keras der Datei gegeben hat, kleingeschrieben. Umbenennen konvertiert sie nicht.</translation>
    </message>
    <message>
        <source>Pass the folder that contains saved_model.pb, or a checkpoint&apos;s prefix: its path without .index or .data. Unpack an archive first.</source>
        <translation>Geben Sie den Ordner an, der saved_model.pb enthält, oder das Präfix eines Checkpoints: seinen Pfad ohne .index oder .data. Entpacken Sie ein Archiv vorher.</translation>
    </message>
    <message>
        <source>%2 has %1 bytes that are not UTF-8, for example at line %3, column %4.</source>
        <translation>%2 enthält %1 Bytes, die kein UTF-8 sind, etwa in Zeile %3, Spalte %4.</translation>
    </message>
    <message>
        <source>Only comments are affected, but Python rejects the file.</source>
        <translation>Nur Kommentare sind betroffen, doch Python lehnt die Datei ab.</translation>
    </message>
    <message>
        <source>Python rejects the file, and the intended text cannot be determined from the bytes.</source>
        <translation>Python lehnt die Datei ab, und was dort gemeint war, lässt sich aus den Bytes nicht erkennen.</translation>
    </message>
    <message>
        <source>Correct the text at that position. If the whole file is in another encoding, convert it, for example with “iconv -f GBK -t UTF-8”.</source>
        <translation>Korrigieren Sie den Text an dieser Stelle. Hat die ganze Datei eine andere Kodierung, wandeln Sie sie um, etwa mit „iconv -f GBK -t UTF-8“.</translation>
    </message>
    <message>
        <source>A text-mode transfer inserted a CR before every LF in %1. Savelens shows the content without them.</source>
        <translation>Eine Übertragung im Textmodus hat in %1 vor jedes LF ein CR gesetzt. Savelens zeigt den Inhalt ohne sie.</translation>
    </message>
    <message>
        <source>Remove the inserted CR bytes from %1.</source>
        <translation>Die eingefügten CR-Bytes aus %1 entfernen.</translation>
    </message>
    <message>
        <source>%1 is a broken symbolic link.</source>
        <translation>%1 ist ein Link, der ins Leere führt.</translation>
    </message>
    <message>
        <source>There is a similar name: “%1”.</source>
        <translation>Es gibt einen ähnlichen Namen: „%1“.</translation>
    </message>
    <message>
        <source>The two names look the same, but encode an accent differently (Unicode normalization), as happens after a copy from a Mac.</source>
        <translation>Die beiden Namen sehen gleich aus, kodieren einen Akzent aber verschieden (Unicode-Normalisierung), etwa nach dem Kopieren von einem Mac.</translation>
    </message>
    <message>
        <source>The two names differ only in letter case, which matters on Linux.</source>
        <translation>Die beiden Namen unterscheiden sich nur in der Groß- und Kleinschreibung, die unter Linux zählt.</translation>
    </message>
    <message>
        <source>%1 is the JSON that to_json() writes: the layers, and no weights.</source>
        <translation>%1 ist das JSON, das to_json() schreibt: die Schichten, ohne Gewichte.</translation>
    </message>
    <message>
        <source>Load it with model_from_json(), and then call load_weights().</source>
        <translation>Laden Sie es mit model_from_json(), und rufen Sie dann load_weights() auf.</translation>
    </message>
    <message>
        <source>Savelens reads SavedModels, checkpoints, graphs and Keras files, also in pickles and archives. It reads the tensors of an .npz or a .safetensors file if you open that file itself. Open anything else with its own tools.</source>
        <translation>Savelens liest SavedModels, Checkpoints, Graphen und Keras-Dateien, auch in Pickles und Archiven. Die Tensoren einer .npz- oder .safetensors-Datei liest es, wenn Sie diese Datei selbst öffnen. Öffnen Sie alles andere mit den eigenen Werkzeugen des Formats.</translation>
    </message>
    <message>
        <source>%1 is %2. No loader of TensorFlow or Keras takes it.</source>
        <translation>%1 ist %2. Kein Lader von TensorFlow oder Keras nimmt sie an.</translation>
    </message>
    <message>
        <source>This is a set of tensors, and no model</source>
        <translation>Dies ist eine Sammlung von Tensoren, kein Modell</translation>
    </message>
    <message>
        <source>Compare it with a model to see which variable each tensor is.</source>
        <translation>Vergleichen Sie sie mit einem Modell, um zu sehen, welche Variable jeder Tensor ist.</translation>
    </message>
    <message>
        <source>A path is too long for Windows</source>
        <translation>Ein Pfad ist zu lang für Windows</translation>
    </message>
    <message>
        <source>Move the model to a shorter path, or turn on the system&apos;s setting LongPathsEnabled.</source>
        <translation>Verschieben Sie das Modell an einen kürzeren Pfad, oder schalten Sie die Systemeinstellung LongPathsEnabled ein.</translation>
    </message>
    <message>
        <source>The full path of %1 has 260 characters or more, so Python and TensorFlow may not find it.</source>
        <translation>Der vollständige Pfad von %1 hat 260 oder mehr Zeichen, daher finden Python und TensorFlow die Datei vielleicht nicht.</translation>
    </message>
    <message>
        <source>%1 is a URL, and Savelens opens only URLs of the form gs://bucket/path or s3://bucket/path.</source>
        <translation>%1 ist eine URL, und Savelens öffnet nur solche nach dem Schema gs://bucket/pfad oder s3://bucket/pfad.</translation>
    </message>
</context>
<context>
    <name>findings</name>
    <message>
        <source>%1 tensor is lost: %2.</source>
        <translation>%1 Tensor ist verloren: %2.</translation>
    </message>
    <message>
        <source>%1 tensors are lost: %2.</source>
        <translation>%1 Tensoren sind verloren: %2.</translation>
    </message>
    <message>
        <source>The earlier checkpoint %1 is here too.</source>
        <translation>Der frühere Checkpoint %1 liegt ebenfalls hier.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1 note</source>
        <translation>%1 Hinweis</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 Hinweise</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>%1 warning</source>
        <translation>%1 Warnung</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 Warnungen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>%1 error</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 Fehler</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>None is intact.</source>
        <translation>Keiner ist intakt.</translation>
    </message>
    <message>
        <source>%1 is intact: %2.</source>
        <translation>%1 ist intakt: %2.</translation>
    </message>
    <message>
        <source>%1 are intact: %2.</source>
        <translation>%1 sind intakt: %2.</translation>
    </message>
    <message>
        <source>Give the unnamed files a prefix, and write a “checkpoint” file that points to it.</source>
        <translation>Den namenlosen Dateien ein Präfix geben und eine Datei „checkpoint“ schreiben, die es nennt.</translation>
    </message>
    <message>
        <source>Write a “checkpoint” file that points to “%1” by a relative path.</source>
        <translation>Eine Datei „checkpoint“ schreiben, die „%1“ mit relativem Pfad nennt.</translation>
    </message>
    <message>
        <source>This may not be the step that the old file pointed to, so the repair is opt-in. To use a different step, open that step.</source>
        <translation>Das ist womöglich nicht der Schritt, den die alte Datei nannte, daher ist die Reparatur optional. Um einen anderen Schritt zu verwenden, öffnen Sie diesen.</translation>
    </message>
    <message>
        <source>Show %1 ignored</source>
        <translation>%1 übergangene zeigen</translation>
    </message>
    <message>
        <source>&amp;Ignore %1</source>
        <translation>%1 ü&amp;bergehen</translation>
    </message>
</context>
<context>
    <name>formats</name>
    <message>
        <source>the table has no checkpoint header</source>
        <translation>Die Tabelle hat keinen Checkpoint-Header</translation>
    </message>
    <message>
        <source>other text, which begins with the field “%1”</source>
        <translation>anderer Text, der mit dem Feld „%1“ beginnt</translation>
    </message>
    <message>
        <source>some other protobuf message</source>
        <translation>eine andere Protobuf-Message</translation>
    </message>
    <message>
        <source>a PyTorch file</source>
        <translation>eine PyTorch-Datei</translation>
    </message>
    <message>
        <source>a TensorFlow Lite model</source>
        <translation>ein TensorFlow-Lite-Modell</translation>
    </message>
    <message>
        <source>a GGUF model</source>
        <translation>ein GGUF-Modell</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>ein NumPy-Array</translation>
    </message>
    <message>
        <source>a chunked SavedModel (saved_model.cpb)</source>
        <translation>ein in Chunks zerlegtes SavedModel (saved_model.cpb)</translation>
    </message>
    <message>
        <source>a safetensors file</source>
        <translation>eine safetensors-Datei</translation>
    </message>
    <message>
        <source>an ONNX model</source>
        <translation>ein ONNX-Modell</translation>
    </message>
    <message>
        <source>every byte that was not valid UTF-8 was replaced by the character U+FFFD</source>
        <translation>Jedes Byte, das kein gültiges UTF-8 war, wurde durch das Zeichen U+FFFD ersetzt</translation>
    </message>
    <message>
        <source>UTF-8 with a byte order mark</source>
        <translation>UTF-8 mit Byte Order Mark</translation>
    </message>
    <message>
        <source>a meta graph, as in a .meta file</source>
        <translation>ein Metagraph, wie in einer .meta-Datei</translation>
    </message>
    <message>
        <source>a bare GraphDef, such as a frozen graph</source>
        <translation>ein bloßes GraphDef, etwa ein eingefrorener Graph</translation>
    </message>
    <message>
        <source>the list of tensors cannot be read</source>
        <translation>Die Liste der Tensoren ist nicht lesbar</translation>
    </message>
    <message>
        <source>a .keras file</source>
        <translation>eine .keras-Datei</translation>
    </message>
    <message>
        <source>a zip archive</source>
        <translation>ein Zip-Archiv</translation>
    </message>
    <message>
        <source>a tar archive</source>
        <translation>ein Tar-Archiv</translation>
    </message>
    <message>
        <source>a pickle</source>
        <translation>ein Pickle</translation>
    </message>
    <message>
        <source>a compressed file</source>
        <translation>eine komprimierte Datei</translation>
    </message>
    <message>
        <source>a pickled value</source>
        <translation>ein gepickelter Wert</translation>
    </message>
    <message>
        <source>a pickled %1</source>
        <translation>ein gepickeltes Objekt vom Typ %1</translation>
    </message>
    <message>
        <source>%1, and loading it would import %2</source>
        <translation>%1; das Laden würde %2 importieren</translation>
    </message>
    <message>
        <source>an archive of %1</source>
        <translation>ein Archiv, das %1 enthält</translation>
    </message>
    <message>
        <source>other data, compressed with %1</source>
        <translation>andere Daten, komprimiert mit %1</translation>
    </message>
    <message>
        <source>the packed data is damaged (%1)</source>
        <translation>Die gepackten Daten sind beschädigt (%1)</translation>
    </message>
    <message>
        <source>some characters are not valid %1</source>
        <translation>einige Zeichen sind kein gültiges %1</translation>
    </message>
    <message>
        <source>part of an Orbax checkpoint, as written by JAX and Keras 3</source>
        <translation>ein Teil eines Orbax-Checkpoints, wie JAX und Keras 3 sie schreiben</translation>
    </message>
    <message>
        <source>its contents are incomplete. The missing size is not recorded</source>
        <translation>Der Inhalt ist unvollständig. Wie viel fehlt, ist nicht vermerkt</translation>
    </message>
    <message>
        <source>the graph itself is missing</source>
        <translation>Der Graph selbst fehlt</translation>
    </message>
    <message>
        <source>every LF follows a CR, and removing the CRs does not restore the file</source>
        <translation>Vor jedem LF steht ein CR, und auch ohne diese ist die Datei nicht intakt</translation>
    </message>
    <message>
        <source>an HDF5 file, as written by Keras</source>
        <translation>eine HDF5-Datei, wie Keras sie schreibt</translation>
    </message>
    <message>
        <source>an archive whose files were all skipped</source>
        <translation>ein Archiv, dessen Dateien alle ausgelassen werden</translation>
    </message>
    <message>
        <source>an archive with no regular files</source>
        <translation>ein Archiv ohne reguläre Datei</translation>
    </message>
    <message>
        <source>the JSON of a Keras model</source>
        <translation>das JSON eines Keras-Modells</translation>
    </message>
    <message>
        <source>a TensorFlow.js model</source>
        <translation>ein TensorFlow.js-Modell</translation>
    </message>
    <message>
        <source>a TensorBoard event log that has no graph</source>
        <translation>ein TensorBoard-Ereignisprotokoll ohne Graphen</translation>
    </message>
</context>
<context>
    <name>gpus</name>
    <message>
        <source>%1 (%2) cannot be used: %3.</source>
        <translation>%1 (%2) ist nicht nutzbar: %3.</translation>
    </message>
    <message>
        <source>This Savelens was built without CUDA.</source>
        <translation>Dieses Savelens wurde ohne CUDA gebaut.</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA driver.</source>
        <translation>Dieser Rechner hat keinen NVIDIA-Treiber.</translation>
    </message>
    <message>
        <source>The NVIDIA driver finds no device. CUDA_VISIBLE_DEVICES may be hiding it.</source>
        <translation>Der NVIDIA-Treiber findet kein Gerät. Vielleicht blendet CUDA_VISIBLE_DEVICES es aus.</translation>
    </message>
    <message>
        <source>The NVIDIA driver could not list the GPUs. %1</source>
        <translation>Der NVIDIA-Treiber konnte die GPUs nicht auflisten. %1</translation>
    </message>
    <message>
        <source>The target machine has no GPU.</source>
        <translation>Der Zielrechner hat keine GPU.</translation>
    </message>
    <message>
        <source>There is no device cuda:%1. This machine has %2.</source>
        <translation>Es gibt kein Gerät cuda:%1. Dieser Rechner hat %2.</translation>
    </message>
    <message>
        <source>TensorFlow ignores %1 (%2), which has too few multiprocessors.</source>
        <translation>TensorFlow ignoriert %1 (%2), da die Karte zu wenige Multiprozessoren hat.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA %1, and this Savelens was built for CUDA %2.</source>
        <translation>Der NVIDIA-Treiber ist zu alt: Er unterstützt CUDA %1, und dieses Savelens wurde für CUDA %2 gebaut.</translation>
    </message>
    <message>
        <source>The target machine has %1, but this test has %2 available.</source>
        <translation>Der Zielrechner hat %1, und dieser Test hat %2 zur Verfügung.</translation>
    </message>
    <message>
        <source>The query was made by %1.</source>
        <translation>Die Abfrage erfolgte durch %1.</translation>
    </message>
</context>
<context>
    <name>gradient</name>
    <message>
        <source>Pass weights as tf.Variable objects, so that they are stored once. For inference only, save with experimental_custom_gradients=False, or convert with with_gradient=False.</source>
        <translation>Übergeben Sie Gewichte als tf.Variable-Objekte, damit sie nur einmal gespeichert werden. Für reine Inferenz speichern Sie mit experimental_custom_gradients=False oder konvertieren mit with_gradient=False.</translation>
    </message>
    <message>
        <source>A custom gradient was not saved</source>
        <translation>Ein Custom Gradient wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>To train the loaded model, save with tf.saved_model.SaveOptions(experimental_custom_gradients=True). For inference, nothing has to change.</source>
        <translation>Um das geladene Modell zu trainieren, speichern Sie mit tf.saved_model.SaveOptions(experimental_custom_gradients=True). Für die Inferenz ist nichts zu ändern.</translation>
    </message>
    <message>
        <source>A gradient&apos;s function is not in the file</source>
        <translation>Die Funktion eines Gradienten fehlt in der Datei</translation>
    </message>
    <message>
        <source>A script that removes gradient functions must also clear the library&apos;s registered_gradients.</source>
        <translation>Ein Skript, das Gradientenfunktionen entfernt, muss auch registered_gradients der Bibliothek leeren.</translation>
    </message>
    <message>
        <source>Strip %1 custom gradient, which saves %2.</source>
        <translation>%1 Custom Gradient entfernen, was %2 spart.</translation>
    </message>
    <message>
        <source>Strip %1 custom gradients, which saves %2.</source>
        <translation>%1 Custom Gradients entfernen, was %2 spart.</translation>
    </message>
    <message>
        <source>Custom gradients take up space in the file</source>
        <translation>Custom Gradients belegen Platz in der Datei</translation>
    </message>
    <message>
        <source>The copy gives the same predictions, but cannot be trained through those functions.</source>
        <translation>Die Kopie liefert dieselben Vorhersagen, lässt sich aber nicht mehr darüber trainieren.</translation>
    </message>
    <message>
        <source>The function library registers %1 as a gradient, but has no such function.</source>
        <translation>Die Bibliothek registriert %1 als Gradienten, hat aber keine solche Funktion.</translation>
    </message>
    <message>
        <source>Gradient-only functions contain %1 of constants, which is %2% of %3. Weights that a function closes over are stored again in its gradient.</source>
        <translation>Funktionen, die nur von Gradienten verwendet werden, enthalten %1 an Konstanten, also %2 % von %3. Gewichte in der Closure einer Funktion werden in ihrem Gradienten noch einmal gespeichert.</translation>
    </message>
    <message>
        <source>Gradient-only functions take up %1 of %2. This is harmless.</source>
        <translation>Funktionen, die nur von Gradienten verwendet werden, belegen %1 von %2. Das schadet nicht.</translation>
    </message>
    <message>
        <source>%1 has the custom gradient “%2”, which is not in the file. The model predicts correctly, but computing a gradient fails.</source>
        <translation>%1 hat den Custom Gradient „%2“, doch die Datei enthält ihn nicht. Die Vorhersagen des Modells stimmen; das Anfordern eines Gradienten schlägt fehl.</translation>
    </message>
    <message>
        <source>A TensorFlow 1 graph cannot store a custom gradient. To compute new gradients, build the model from its code.</source>
        <translation>Ein Graph aus TensorFlow 1 kann keinen Custom Gradient enthalten. Um neue Gradienten abzuleiten, bauen Sie das Modell aus seinem Code.</translation>
    </message>
</context>
<context>
    <name>gradients</name>
    <message>
        <source>Gradient %1</source>
        <translation>Gradient %1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>No node uses it.</source>
        <translation>Kein Knoten verwendet ihn.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Custom gradients</source>
        <translation>Custom Gradients</translation>
    </message>
    <message>
        <source>Exclusive size</source>
        <translation>Exklusive Größe</translation>
    </message>
    <message>
        <source>%1 smaller ones are listed in the tree.</source>
        <translation>Der Baum listet außerdem %1 kleinere auf.</translation>
    </message>
    <message>
        <source>The file has none. They come from tf.custom_gradient and jax2tf, and a SavedModel stores each one as a function.</source>
        <translation>Die Datei enthält keine. tf.custom_gradient und jax2tf erzeugen sie, und ein SavedModel speichert jeden als Funktion.</translation>
    </message>
    <message>
        <source>%1 saved. Gradient-only functions take up %2 of the graph&apos;s %3.</source>
        <translation>%1 gespeichert. Funktionen, die nur von Gradienten verwendet werden, belegen %2 der %3 des Graphen.</translation>
    </message>
</context>
<context>
    <name>graph</name>
    <message>
        <source>repeated</source>
        <translation>wiederholt</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>calls %1</source>
        <translation>ruft %1 auf</translation>
    </message>
    <message>
        <source>no weights</source>
        <translation>keine Gewichte</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>no finding</source>
        <translation>kein Befund</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>only here</source>
        <translation>nur hier</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>cannot be placed</source>
        <translation>nicht platzierbar</translation>
    </message>
    <message>
        <source>any device</source>
        <translation>beliebiges Gerät</translation>
    </message>
    <message>
        <source>other</source>
        <translation>sonstige</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>Aktivierung</translation>
    </message>
    <message>
        <source>pooling</source>
        <translation>Pooling</translation>
    </message>
    <message>
        <source>normalization</source>
        <translation>Normalisierung</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>The graph calls Python code that was not saved</source>
        <translation>Der Graph ruft Python-Code auf, der nicht gespeichert wurde</translation>
    </message>
    <message>
        <source>The model loads, and fails when it is run.</source>
        <translation>Das Modell lässt sich laden, scheitert aber beim Ausführen.</translation>
    </message>
    <message>
        <source>No known output needs it, so this fails only if that part is run.</source>
        <translation>Keine bekannte Ausgabe braucht sie; der Fehler tritt also nur auf, wenn dieser Teil ausgeführt wird.</translation>
    </message>
    <message>
        <source>That is in the function %1.</source>
        <translation>Das liegt in der Funktion %1.</translation>
    </message>
    <message>
        <source>The graph uses ops that TensorFlow does not have</source>
        <translation>Der Graph verwendet Ops, die TensorFlow nicht hat</translation>
    </message>
    <message>
        <source>Load the library that defines them with tf.load_op_library before you load the model. TensorFlow Serving has to be built with it.</source>
        <translation>Laden Sie vor dem Modell mit tf.load_op_library die Bibliothek, die sie definiert. TensorFlow Serving muss mit ihr gebaut werden.</translation>
    </message>
    <message>
        <source>Load it in a TensorFlow as new as the one that wrote it, or export with strip_default_attrs=True. A tool&apos;s own attributes must start with an underscore.</source>
        <translation>Laden Sie das Modell in einem TensorFlow, das so neu ist wie das, mit dem es erstellt wurde, oder exportieren Sie mit strip_default_attrs=True. Eigene Attribute eines Werkzeugs müssen mit einem Unterstrich beginnen.</translation>
    </message>
    <message>
        <source>When you copy nodes into a new GraphDef, copy its “library” too.</source>
        <translation>Wenn Sie Knoten in ein neues GraphDef kopieren, kopieren Sie auch „library“ mit.</translation>
    </message>
    <message>
        <source>%1 calls %2, which is not in the graph&apos;s library.</source>
        <translation>%1 ruft %2 auf, was in der Bibliothek des Graphen fehlt.</translation>
    </message>
    <message>
        <source>TensorFlow %1 does not have %2.</source>
        <translation>TensorFlow %1 kennt %2 nicht.</translation>
    </message>
    <message>
        <source>TensorFlow %1 does.</source>
        <translation>TensorFlow %1 dagegen schon.</translation>
    </message>
    <message>
        <source>Load the model in a TensorFlow that has them, or export it from the release that has to load it.</source>
        <translation>Laden Sie das Modell in einem TensorFlow, das sie hat, oder exportieren Sie es aus der Version, die es laden muss.</translation>
    </message>
    <message>
        <source>In TensorFlow 1, use the contrib module once before loading, which registers its ops. For TensorFlow 2, build the model without them.</source>
        <translation>Verwenden Sie in TensorFlow 1 das contrib-Modul einmal vor dem Laden; das registriert seine Ops. Bauen Sie das Modell für TensorFlow 2 ohne sie.</translation>
    </message>
    <message>
        <source>Run “import %1” before you load the model.</source>
        <translation>Führen Sie „import %1“ aus, bevor Sie das Modell laden.</translation>
    </message>
    <message>
        <source>A node lacks an input</source>
        <translation>Einem Knoten fehlt eine Eingabe</translation>
    </message>
    <message>
        <source>More than one node is called %1.</source>
        <translation>Mehr als ein Knoten heißt %1.</translation>
    </message>
    <message>
        <source>Freezing turned a variable into a constant while something still updates it. Freeze a graph that was built for inference, with is_training=False.</source>
        <translation>Das Einfrieren hat eine Variable zur Konstante gemacht, obwohl sie noch aktualisiert wird. Frieren Sie einen Graphen ein, der für die Inferenz gebaut wurde, mit is_training=False.</translation>
    </message>
    <message>
        <source>By op family</source>
        <translation>Nach Op-Familie</translation>
    </message>
    <message>
        <source>By bytes</source>
        <translation>Nach Bytes</translation>
    </message>
    <message>
        <source>By finding</source>
        <translation>Nach Befund</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>Zurück (Alt+Links)</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>Vorwärts (Alt+Rechts)</translation>
    </message>
    <message>
        <source>How the graph is drawn</source>
        <translation>Darstellung des Graphen</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>Signature, graph or function</source>
        <translation>Signatur, Graph oder Funktion</translation>
    </message>
    <message>
        <source>Fold &amp;constants and variables</source>
        <translation>&amp;Konstanten und Variablen einklappen</translation>
    </message>
    <message>
        <source>Stack &amp;repeated nodes</source>
        <translation>&amp;Wiederholte Knoten stapeln</translation>
    </message>
    <message>
        <source>&amp;Group long lists of siblings</source>
        <translation>Lange Geschwisterlisten &amp;gruppieren</translation>
    </message>
    <message>
        <source>By difference</source>
        <translation>Nach Unterschied</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Raw graph</source>
        <translation>Rohgraph</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>Verkleinern (−)</translation>
    </message>
    <message>
        <source>Fit the whole graph (0)</source>
        <translation>Ganzen Graphen einpassen (0)</translation>
    </message>
    <message>
        <source>There are no nodes here.</source>
        <translation>Hier gibt es keine Knoten.</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>Graph wird angeordnet…</translation>
    </message>
    <message>
        <source>The %1 longest edges are not drawn.</source>
        <translation>Die %1 längsten Kanten werden nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Trace &amp;upstream</source>
        <translation>&amp;Vorgänger verfolgen</translation>
    </message>
    <message>
        <source>Trace &amp;downstream</source>
        <translation>Nach&amp;folger verfolgen</translation>
    </message>
    <message>
        <source>Open all &amp;inside</source>
        <translation>Alles dar&amp;in aufklappen</translation>
    </message>
    <message>
        <source>&amp;Open all scopes</source>
        <translation>&amp;Alle Scopes aufklappen</translation>
    </message>
    <message>
        <source>&amp;Fold all scopes</source>
        <translation>Alle Scopes eink&amp;lappen</translation>
    </message>
    <message>
        <source>Export the &amp;picture…</source>
        <translation>Bil&amp;d exportieren…</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Overview of the graph</source>
        <translation>Übersicht des Graphen</translation>
    </message>
    <message>
        <source>%1 nodes are affected in total.</source>
        <translation>Insgesamt sind %1 Knoten betroffen.</translation>
    </message>
    <message>
        <source>Write that step with TensorFlow ops instead of tf.py_function or tf.numpy_function, or do it outside the model.</source>
        <translation>Schreiben Sie diesen Schritt mit TensorFlow-Ops statt mit tf.py_function oder tf.numpy_function, oder führen Sie ihn außerhalb des Modells aus.</translation>
    </message>
    <message>
        <source>The Python function behind %1 existed only in the process that built the graph.</source>
        <translation>Die Python-Funktion hinter %1 gab es nur in dem Prozess, der den Graphen gebaut hat.</translation>
    </message>
    <message>
        <source>Nodes have attributes that their op does not define</source>
        <translation>Knoten haben Attribute, die ihre Op nicht hat</translation>
    </message>
    <message>
        <source>A called function is not in the file</source>
        <translation>Eine aufgerufene Funktion fehlt in der Datei</translation>
    </message>
    <message>
        <source>Drop %1 attribute, which has its default value.</source>
        <translation>%1 Attribut entfernen, das seinen Standardwert hat.</translation>
    </message>
    <message>
        <source>Drop %1 attributes, which have their default values.</source>
        <translation>%1 Attribute entfernen, die ihre Standardwerte haben.</translation>
    </message>
    <message>
        <source>%1 has the attribute “%2”, which %3 lacks in TensorFlow %4. That release rejects the graph.</source>
        <translation>%1 hat das Attribut „%2“, das %3 in TensorFlow %4 nicht hat. Diese Version lehnt den Graphen ab.</translation>
    </message>
    <message>
        <source>%1 has the attribute “%2”, which %3 lacks in TensorFlow %4. That release ignores it, but older ones reject the graph.</source>
        <translation>%1 hat das Attribut „%2“, das %3 in TensorFlow %4 nicht hat. Diese Version ignoriert es, ältere lehnen den Graphen ab.</translation>
    </message>
    <message>
        <source>This requires a custom op library, or a newer TensorFlow than Savelens knows.</source>
        <translation>Dafür ist eine eigene Bibliothek nötig oder ein neueres TensorFlow, als Savelens kennt.</translation>
    </message>
    <message>
        <source>This requires tf.contrib, which only TensorFlow 1 has.</source>
        <translation>Dafür ist tf.contrib nötig, das es nur in TensorFlow 1 gibt.</translation>
    </message>
    <message>
        <source>This requires the package %1.</source>
        <translation>Dafür ist das Paket %1 nötig.</translation>
    </message>
    <message>
        <source>The object graph lists %1, but the graph&apos;s function library has no such function.</source>
        <translation>Der Objektgraph nennt %1, doch die Bibliothek des Graphen hat keine solche Funktion.</translation>
    </message>
    <message>
        <source>Export the graph again. A script that edits a graph must keep node names and inputs consistent; extract_sub_graph prunes a graph safely.</source>
        <translation>Exportieren Sie den Graphen erneut. Ein Skript, das einen Graphen bearbeitet, muss Namen und Eingaben konsistent halten; extract_sub_graph beschneidet ihn sicher.</translation>
    </message>
    <message>
        <source>Two nodes have the same name</source>
        <translation>Zwei Knoten haben denselben Namen</translation>
    </message>
    <message>
        <source>When you merge graphs, import each under its own prefix with tf.import_graph_def(name=…).</source>
        <translation>Wenn Sie Graphen zusammenführen, importieren Sie jeden mit tf.import_graph_def(name=…) unter einem eigenen Präfix.</translation>
    </message>
    <message>
        <source>The graph has a cycle outside a while loop</source>
        <translation>Der Graph hat einen Zyklus, der keine Schleife ist</translation>
    </message>
    <message>
        <source>A node&apos;s input has the wrong type</source>
        <translation>Ein Knoten erhält einen anderen Typ, als er erwartet</translation>
    </message>
    <message>
        <source>When you change a node&apos;s type, change its consumers too, or insert a Cast between them.</source>
        <translation>Wenn Sie den Typ eines Knotens ändern, ändern Sie auch die Knoten, die ihn verwenden, oder setzen Sie einen Cast dazwischen.</translation>
    </message>
    <message>
        <source>%1 has the input %2, but no node has that name.</source>
        <translation>%1 erwartet %2, doch kein Knoten heißt so.</translation>
    </message>
    <message>
        <source>%1 has the input %2, but that node has no such output.</source>
        <translation>%1 erwartet %2, doch dieser Knoten hat keine solche Ausgabe.</translation>
    </message>
    <message>
        <source>%1 (%2) needs a variable, but %3 is a constant.</source>
        <translation>%1 (%2) braucht eine Variable, doch %3 ist eine Konstante.</translation>
    </message>
    <message>
        <source>%1 expects %2 as input %3, but %4 produces %5.</source>
        <translation>%1 erwartet %2 als Eingabe %3, doch %4 liefert %5.</translation>
    </message>
    <message>
        <source>The number of inputs of %1 is %2, but %3 expects %4.</source>
        <translation>Die Anzahl der Eingaben von %1 ist %2, doch %3 erwartet %4.</translation>
    </message>
    <message>
        <source>These nodes depend on each other: %1. Only a while loop may do that, through NextIteration.</source>
        <translation>Diese Knoten warten aufeinander: %1. Das darf nur eine While-Schleife, über NextIteration.</translation>
    </message>
    <message>
        <source>values differ</source>
        <translation>andere Werte</translation>
    </message>
    <message>
        <source>stored values</source>
        <translation>gespeicherte Werte</translation>
    </message>
    <message>
        <source>input/output</source>
        <translation>Ein-/Ausgabe</translation>
    </message>
    <message>
        <source>Scopes that contain the selection</source>
        <translation>Scopes, die die Auswahl enthalten</translation>
    </message>
    <message>
        <source>By requested device</source>
        <translation>Nach Soll-Gerät</translation>
    </message>
    <message>
        <source>By assigned device</source>
        <translation>Nach Ist-Gerät</translation>
    </message>
    <message>
        <source>Hide &amp;savers and initializers</source>
        <translation>&amp;Saver und Initializer ausblenden</translation>
    </message>
    <message>
        <source>%1 node hidden</source>
        <translation>%1 Knoten ausgeblendet</translation>
    </message>
    <message>
        <source>%1 nodes hidden</source>
        <translation>%1 Knoten ausgeblendet</translation>
    </message>
    <message>
        <source>The picture is too large to be legible as a PNG. Export it as SVG, or fold some scopes.</source>
        <translation>Das Bild ist zu groß, um als PNG lesbar zu sein. Exportieren Sie es als SVG oder klappen Sie einige Scopes ein.</translation>
    </message>
    <message>
        <source>Nodes lack attributes that have no default</source>
        <translation>Knoten fehlen Attribute, die keinen Standardwert haben</translation>
    </message>
    <message>
        <source>A script that adds a node must set its attributes too, such as node.attr[&quot;T&quot;].type.</source>
        <translation>Ein Skript, das einen Knoten hinzufügt, muss auch dessen Attribute setzen, etwa node.attr[&quot;T&quot;].type.</translation>
    </message>
    <message>
        <source>A collection names a node that is not in the graph</source>
        <translation>Eine Collection nennt einen Knoten, der nicht im Graphen ist</translation>
    </message>
    <message>
        <source>Keep Python objects out of the graph&apos;s collections, or export with a collection_list that omits them. A script that removes nodes must remove their entries too.</source>
        <translation>Halten Sie Python-Objekte aus den Collections des Graphen heraus, oder exportieren Sie mit einer collection_list ohne sie. Ein Skript, das Knoten entfernt, muss auch deren Einträge entfernen.</translation>
    </message>
    <message>
        <source>The graph has variables, but not their values</source>
        <translation>Der Graph hat Variablen, aber nicht ihre Werte</translation>
    </message>
    <message>
        <source>write_graph saves no weights. Save them with a Saver, or freeze the graph with convert_variables_to_constants before you write it.</source>
        <translation>write_graph speichert keine Gewichte. Speichern Sie sie mit einem Saver, oder frieren Sie den Graphen vor dem Schreiben mit convert_variables_to_constants ein.</translation>
    </message>
    <message>
        <source>Set %1 attribute to the type of its node&apos;s input.</source>
        <translation>%1 Attribut auf den Typ der Eingabe seines Knotens setzen.</translation>
    </message>
    <message>
        <source>Set %1 attributes to the types of their nodes&apos; inputs.</source>
        <translation>%1 Attribute auf die Typen der Eingaben ihrer Knoten setzen.</translation>
    </message>
    <message>
        <source>%1 lacks the attribute “%2”, which %3 requires in TensorFlow %4.</source>
        <translation>%1 fehlt das Attribut „%2“, das %3 in TensorFlow %4 verlangt.</translation>
    </message>
    <message>
        <source>Listed in the collection %1, but not in the graph: %2. Python&apos;s importer looks up every entry.</source>
        <translation>In der Collection %1 aufgeführt, aber nicht im Graphen: %2. Pythons Importer schlägt jeden Eintrag nach.</translation>
    </message>
    <message>
        <source>Drop %1 entry from its collection.</source>
        <translation>%1 Eintrag aus seiner Collection entfernen.</translation>
    </message>
    <message>
        <source>Drop %1 entries from their collections.</source>
        <translation>%1 Einträge aus ihren Collections entfernen.</translation>
    </message>
    <message>
        <source>The graph has %1 variable, whose value a GraphDef does not hold: %2.</source>
        <translation>Der Graph hat %1 Variable, deren Wert ein GraphDef nicht enthält: %2.</translation>
    </message>
    <message>
        <source>The graph has %1 variables, whose values a GraphDef does not hold: %2.</source>
        <translation>Der Graph hat %1 Variablen, deren Werte ein GraphDef nicht enthält: %2.</translation>
    </message>
    <message>
        <source>The checkpoint %1 lies beside it. Open that to see the values.</source>
        <translation>Daneben liegt der Checkpoint %1. Öffnen Sie ihn, um die Werte zu sehen.</translation>
    </message>
    <message>
        <source>Ops with their channels first are placed on a CPU</source>
        <translation>Ops mit den Kanälen zuerst liegen auf einer CPU</translation>
    </message>
    <message>
        <source>Export the model with data_format=&quot;channels_last&quot;, which takes the same weights, or run it on a GPU.</source>
        <translation>Exportieren Sie das Modell mit data_format=&quot;channels_last&quot;, was dieselben Gewichte annimmt, oder führen Sie es auf einer GPU aus.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s own CPU kernels for %1 take only channels last: %2. So this fails when it runs, unless oneDNN takes these ops over, as it mostly does on recent x86 processors.</source>
        <translation>TensorFlows eigene CPU-Kernel für %1 nehmen die Kanäle nur zuletzt an: %2. Das scheitert also beim Ausführen, sofern nicht oneDNN diese Ops übernimmt, wie meist auf neueren x86-Prozessoren.</translation>
    </message>
    <message>
        <source>loop × %1</source>
        <translation>Schleife × %1</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>each step</source>
        <translation>je Schritt</translation>
    </message>
    <message>
        <source>all steps</source>
        <translation>alle Schritte</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>no multiply-adds</source>
        <translation>keine Multiply-Adds</translation>
    </message>
    <message>
        <source>no values</source>
        <translation>keine Werte</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Markierungen entfernen</translation>
    </message>
    <message>
        <source>Inputs: %1  ·  Outputs: %2  ·  Nodes that stay: %3</source>
        <translation>Eingaben: %1  ·  Ausgaben: %2  ·  Verbleibende Knoten: %3</translation>
    </message>
    <message>
        <source>By multiply-adds</source>
        <translation>Nach Multiply-Adds</translation>
    </message>
    <message>
        <source>By activation size</source>
        <translation>Nach Größe der Aktivierungen</translation>
    </message>
    <message>
        <source>Show the forward node</source>
        <translation>Den Vorwärtsknoten anzeigen</translation>
    </message>
    <message>
        <source>Hide the &amp;backward pass and the optimizer</source>
        <translation>&amp;Rückwärtsdurchlauf und Optimizer ausblenden</translation>
    </message>
    <message>
        <source>Fold boo&amp;kkeeping</source>
        <translation>&amp;Hilfsknoten einklappen</translation>
    </message>
    <message>
        <source>Open &amp;loops and branches in place</source>
        <translation>Schleifen und &amp;Zweige an Ort und Stelle öffnen</translation>
    </message>
    <message>
        <source>Show its custom gradient (G)</source>
        <translation>Seinen Custom Gradient anzeigen (G)</translation>
    </message>
    <message>
        <source>%1 nodes hidden, %2 of them with a finding</source>
        <translation>%1 Knoten ausgeblendet, %2 davon mit Befund</translation>
    </message>
    <message>
        <source>Mark as i&amp;nput</source>
        <translation>Als &amp;Eingabe markieren</translation>
    </message>
    <message>
        <source>Mark as ou&amp;tput</source>
        <translation>Als A&amp;usgabe markieren</translation>
    </message>
    <message>
        <source>Show its custom &amp;gradient</source>
        <translation>Seinen &amp;Custom Gradient anzeigen</translation>
    </message>
</context>
<context>
    <name>keras</name>
    <message>
        <source>its header records %1 bytes, so %2 are missing</source>
        <translation>Der Header nennt %1 Bytes, also fehlen %2</translation>
    </message>
    <message>
        <source>libhdf5 finds the structure damaged (%1)</source>
        <translation>Laut libhdf5 ist die Struktur beschädigt (%1)</translation>
    </message>
    <message>
        <source>the structure is so damaged that libhdf5 does not finish reading it</source>
        <translation>Die Struktur ist so beschädigt, dass libhdf5 mit dem Lesen nicht fertig wird</translation>
    </message>
    <message>
        <source>the structure is so damaged that libhdf5 crashes on it</source>
        <translation>Die Struktur ist so beschädigt, dass libhdf5 daran abstürzt</translation>
    </message>
    <message>
        <source>there is no config.json</source>
        <translation>Es gibt keine config.json</translation>
    </message>
    <message>
        <source>there is no weight_map that names the shards</source>
        <translation>Es gibt keine weight_map, die die Shards nennt</translation>
    </message>
    <message>
        <source>this shard is missing</source>
        <translation>Dieser Shard fehlt</translation>
    </message>
    <message>
        <source>HDF5 with no data in it</source>
        <translation>HDF5 ohne Daten</translation>
    </message>
    <message>
        <source>HDF5 data that Keras did not write: %1</source>
        <translation>HDF5-Daten, die nicht von Keras stammen: %1</translation>
    </message>
    <message>
        <source>A Lambda layer holds Python bytecode</source>
        <translation>Ein Lambda-Layer enthält Python-Bytecode</translation>
    </message>
    <message>
        <source>Replace it with a subclass of Layer. To use this file in another Python, build the model in code and call load_weights().</source>
        <translation>Ersetzen Sie ihn durch eine Unterklasse von Layer. Um diese Datei in einem anderen Python zu verwenden, bauen Sie das Modell im Code und rufen Sie load_weights() auf.</translation>
    </message>
    <message>
        <source>The model needs classes or functions that Keras lacks</source>
        <translation>Das Modell braucht Klassen oder Funktionen, die Keras nicht hat</translation>
    </message>
    <message>
        <source>Build the model in code and call load_weights(). To keep both in one file, use model.save().</source>
        <translation>Bauen Sie das Modell im Code und rufen Sie load_weights() auf. Um beides in einer Datei zu speichern, verwenden Sie model.save().</translation>
    </message>
    <message>
        <source>The code of %1 loads only in the version of Python that saved it, and Keras 3 runs it only with safe_mode=False. Savelens has not run it.</source>
        <translation>Der Code von %1 lässt sich nur in der Python-Version laden, die ihn gespeichert hat, und Keras 3 führt ihn nur mit safe_mode=False aus. Savelens hat ihn nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The model was compiled with %1, whose code is not in the file.</source>
        <translation>Das Modell wurde mit %1 kompiliert; der Code dazu steht nicht in der Datei.</translation>
    </message>
    <message>
        <source>The model uses %1, whose code is not in the file.</source>
        <translation>Das Modell verwendet %1; der Code dazu steht nicht in der Datei.</translation>
    </message>
    <message>
        <source>Load it in Keras 2.11 with keras.saving.experimental.saving_lib.load_model(), and save it as .h5.</source>
        <translation>Laden Sie die Datei in Keras 2.11 mit keras.saving.experimental.saving_lib.load_model() und speichern Sie sie als .h5.</translation>
    </message>
    <message>
        <source>Its values are compressed by a filter plugin, which Savelens never loads. Keras needs the package hdf5plugin for it.</source>
        <translation>Die Werte sind mit einem Filter-Plugin komprimiert, das Savelens nie lädt. Keras braucht dafür das Paket hdf5plugin.</translation>
    </message>
    <message>
        <source>%1 is needed to read HDF5.</source>
        <translation>Zum Lesen von HDF5 wird %1 benötigt.</translation>
    </message>
    <message>
        <source>the model&apos;s config is not the JSON that Keras writes</source>
        <translation>die Konfiguration des Modells ist nicht das JSON, das Keras schreibt</translation>
    </message>
    <message>
        <source>Keras cannot read its own bfloat16 weights from this file</source>
        <translation>Keras kann seine eigenen bfloat16-Gewichte aus dieser Datei nicht lesen</translation>
    </message>
    <message>
        <source>Load it with Keras %1, which wrote it.</source>
        <translation>Laden Sie die Datei mit Keras %1, das sie geschrieben hat.</translation>
    </message>
    <message>
        <source>%1 is one shard of a model that Transformers saved.</source>
        <translation>%1 ist ein Shard eines Modells, das Transformers gespeichert hat.</translation>
    </message>
    <message>
        <source>%1 was written by save_weights(), so load_model() cannot use it.</source>
        <translation>%1 wurde von save_weights() geschrieben, daher kann load_model() die Datei nicht verwenden.</translation>
    </message>
    <message>
        <source>Pass them to load_model() as custom_objects, or import the code that registers them. If only training needs them, compile=False is enough.</source>
        <translation>Übergeben Sie sie load_model() als custom_objects oder importieren Sie den Code, der sie registriert. Für solche, die nur das Training braucht, genügt compile=False.</translation>
    </message>
    <message>
        <source>The file is for a different Keras release</source>
        <translation>Die Datei ist für eine andere Keras-Version</translation>
    </message>
    <message>
        <source>Load it with Keras 2, which is the package tf_keras. TensorFlow has shipped with Keras 3 since 2.16.</source>
        <translation>Laden Sie sie mit Keras 2, also dem Paket tf_keras. TensorFlow bringt seit 2.16 Keras 3 mit.</translation>
    </message>
    <message>
        <source>The file contains only weights, not a model</source>
        <translation>Die Datei enthält Gewichte, aber kein Modell</translation>
    </message>
    <message>
        <source>Weights are HDF5 links, not values</source>
        <translation>Gewichte sind HDF5-Links statt Werten</translation>
    </message>
    <message>
        <source>Keras never writes links, so check where the file came from. An external link makes the loader read another file on your machine.</source>
        <translation>Keras schreibt keine Links; fragen Sie also, wer die Datei erstellt hat. Ein externer Link lässt einen Lader eine andere Datei Ihres Rechners lesen.</translation>
    </message>
    <message>
        <source>Save as .keras with Keras 3. To recover these values, extract them and pass them to set_weights().</source>
        <translation>Speichern Sie mit Keras 3 als .keras. Um diese Werte zu retten, extrahieren Sie sie und übergeben Sie sie an set_weights().</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(), and recompile the model if you want to train it.</source>
        <translation>Übergeben Sie compile=False an load_model(), und kompilieren Sie das Modell neu, wenn es trainiert werden soll.</translation>
    </message>
    <message>
        <source>Instead of values, %1 contains links, which neither Keras nor Savelens follows: %2.</source>
        <translation>Anstelle von Werten enthält %1 Links, denen weder Keras noch Savelens folgt: %2.</translation>
    </message>
    <message>
        <source>HDF5 has no bfloat16 type, so the loader for this format sees only opaque bytes in %1. No values are lost.</source>
        <translation>HDF5 kennt kein bfloat16, daher findet der Lader dieses Formats in %1 nur undeutbare Bytes. Kein Wert ist verloren.</translation>
    </message>
    <message>
        <source>Pass the folder that contains all the shards to from_pretrained().</source>
        <translation>Übergeben Sie from_pretrained() den Ordner mit allen Shards.</translation>
    </message>
    <message>
        <source>the cut is inside its header</source>
        <translation>Das ist mitten im Header</translation>
    </message>
    <message>
        <source>%1 is truncated</source>
        <translation>%1 ist abgeschnitten</translation>
    </message>
    <message>
        <source>model.weights.h5 is missing or is not an HDF5 file</source>
        <translation>Es gibt keine model.weights.h5 im HDF5-Format</translation>
    </message>
    <message>
        <source>the layer %1 is listed but missing</source>
        <translation>Der Layer %1 ist aufgeführt, fehlt aber</translation>
    </message>
    <message>
        <source>this shard list is missing</source>
        <translation>diese Liste der Shards fehlt</translation>
    </message>
    <message>
        <source>the weight %1 is listed but missing</source>
        <translation>Das Gewicht %1 ist aufgeführt, fehlt aber</translation>
    </message>
    <message>
        <source>The weights are not those that the config needs</source>
        <translation>Die Gewichte sind nicht die, die die Konfiguration braucht</translation>
    </message>
    <message>
        <source>Save the model again, and give each of its weights a name of its own. If the config and the weights are two files, check that they belong together.</source>
        <translation>Speichern Sie das Modell erneut, und geben Sie jedem Gewicht einen eigenen Namen. Liegen Konfiguration und Gewichte in zwei Dateien, prüfen Sie, ob sie zusammengehören.</translation>
    </message>
    <message>
        <source>Keras cannot rebuild the layers of this SavedModel</source>
        <translation>Keras kann die Schichten dieses SavedModel nicht wieder aufbauen</translation>
    </message>
    <message>
        <source>tf.saved_model.load() does not need them. For load_model(), copy the folder again, or save with model.save().</source>
        <translation>tf.saved_model.load() braucht sie nicht. Für load_model() kopieren Sie den Ordner erneut, oder speichern Sie mit model.save().</translation>
    </message>
    <message>
        <source>The config contradicts itself</source>
        <translation>Die Konfiguration widerspricht sich</translation>
    </message>
    <message>
        <source>Build the model in code and call load_weights(). Then save it again.</source>
        <translation>Bauen Sie das Modell im Code auf und rufen Sie load_weights() auf. Speichern Sie es dann erneut.</translation>
    </message>
    <message>
        <source>That release of Keras misreads a sound file</source>
        <translation>Diese Keras-Version liest eine intakte Datei falsch</translation>
    </message>
    <message>
        <source>Upgrade Keras. The newest release loads such a file as it is.</source>
        <translation>Aktualisieren Sie Keras. Die neueste Version lädt eine solche Datei unverändert.</translation>
    </message>
    <message>
        <source>It does not load a SavedModel.</source>
        <translation>Er lädt kein SavedModel.</translation>
    </message>
    <message>
        <source>Keras %1 will train this model differently</source>
        <translation>Keras %1 wird dieses Modell anders trainieren</translation>
    </message>
    <message>
        <source>Keras %1 will load this model only with compile=False</source>
        <translation>Keras %1 wird dieses Modell nur mit compile=False laden</translation>
    </message>
    <message>
        <source>Keras %1 will load this model, but compute different outputs</source>
        <translation>Keras %1 wird dieses Modell laden, aber andere Ausgaben berechnen</translation>
    </message>
    <message>
        <source>This model will not work in Keras %1</source>
        <translation>Dieses Modell wird in Keras %1 nicht funktionieren</translation>
    </message>
    <message>
        <source>Load it with tf.saved_model.load(), or wrap it in keras.layers.TFSMLayer.</source>
        <translation>Laden Sie es mit tf.saved_model.load(), oder packen Sie es in keras.layers.TFSMLayer ein.</translation>
    </message>
    <message>
        <source>Save it as .keras, and not as .h5.</source>
        <translation>Speichern Sie es als .keras und nicht als .h5.</translation>
    </message>
    <message>
        <source>The reader is %1.</source>
        <translation>Der Leser ist %1.</translation>
    </message>
    <message>
        <source>Keras %2 wrote it, and the reader is %1.</source>
        <translation>Keras %2 hat es geschrieben, und der Leser ist %1.</translation>
    </message>
    <message>
        <source>The config refers to a call of %1 that it does not have.</source>
        <translation>Die Konfiguration verweist auf einen Aufruf von %1, den sie nicht enthält.</translation>
    </message>
    <message>
        <source>Some weights are scaled, so that the outputs stay the same.</source>
        <translation>Einige Gewichte werden skaliert, damit die Ausgaben gleich bleiben.</translation>
    </message>
    <message>
        <source>The weights are kept bit for bit.</source>
        <translation>Die Gewichte bleiben Bit für Bit erhalten.</translation>
    </message>
    <message>
        <source>Keras %1 would load a copy but compute different outputs, so none is made for it.</source>
        <translation>Keras %1 würde eine Kopie laden, aber andere Ausgaben berechnen; daher wird dafür keine erstellt.</translation>
    </message>
    <message>
        <source>Keras 3 loads no SavedModel: for that, use “convert --to keras”, or name a Keras.</source>
        <translation>Keras 3 lädt kein SavedModel: Verwenden Sie dafür „convert --to keras“, oder geben Sie ein Keras an.</translation>
    </message>
    <message>
        <source>It cannot be migrated.</source>
        <translation>Es kann nicht migriert werden.</translation>
    </message>
    <message>
        <source>Take the model out of the pickle.</source>
        <translation>Das Modell aus dem Pickle holen.</translation>
    </message>
    <message>
        <source>Two layers are called %1.</source>
        <translation>Zwei Schichten heißen %1.</translation>
    </message>
    <message>
        <source>The input of %1 depends on its own output.</source>
        <translation>Die Eingabe von %1 hängt von der eigenen Ausgabe ab.</translation>
    </message>
    <message>
        <source>A call of %1 lacks an input.</source>
        <translation>Einem Aufruf von %1 fehlt eine Eingabe.</translation>
    </message>
    <message>
        <source>The config refers to %1, which it does not have.</source>
        <translation>Die Konfiguration verweist auf %1, das sie nicht enthält.</translation>
    </message>
    <message>
        <source>%1 lacks its inputs or its outputs.</source>
        <translation>%1 fehlen die Eingaben oder die Ausgaben.</translation>
    </message>
    <message>
        <source>The outputs need %1, which is no input of the model.</source>
        <translation>Die Ausgaben brauchen %1, das keine Eingabe des Modells ist.</translation>
    </message>
    <message>
        <source>There are %1 more such faults.</source>
        <translation>Es gibt %1 weitere solche Fehler.</translation>
    </message>
    <message>
        <source>At a padded step, %1 gives zeros, where it repeated its last output.</source>
        <translation>An einem aufgefüllten Schritt liefert %1 Nullen, wo es seine letzte Ausgabe wiederholte.</translation>
    </message>
    <message>
        <source>%1 is a KerasLayer of TensorFlow Hub, which is a layer of Keras 2 alone.</source>
        <translation>%1 ist ein KerasLayer von TensorFlow Hub, also nur eine Schicht von Keras 2.</translation>
    </message>
    <message>
        <source>At inference, only one of the two releases resizes the image in %1.</source>
        <translation>Bei der Inferenz skaliert nur eine der beiden Versionen das Bild in %1.</translation>
    </message>
    <message>
        <source>Two weights of %1 have the same name, so the file holds only one of them.</source>
        <translation>Zwei Gewichte von %1 haben denselben Namen, daher enthält die Datei nur eines davon.</translation>
    </message>
    <message>
        <source>The file does not tell which weights of %1 belong to which layer.</source>
        <translation>Die Datei sagt nicht, welche Gewichte von %1 zu welcher Schicht gehören.</translation>
    </message>
    <message>
        <source>The config of %1 needs %2 weights, and the file has %3.</source>
        <translation>Die Konfiguration von %1 braucht %2 Gewichte, und die Datei hat %3.</translation>
    </message>
    <message>
        <source>%1 has layers within it, and an .h5 does not record the attributes that hold them.</source>
        <translation>%1 enthält Schichten, und eine .h5 verzeichnet nicht die Attribute, die sie halten.</translation>
    </message>
    <message>
        <source>The file has weights for %1, which the config lacks.</source>
        <translation>Die Datei hat Gewichte für %1, das in der Konfiguration fehlt.</translation>
    </message>
    <message>
        <source>%1 lacks its %2.</source>
        <translation>%1 fehlt %2.</translation>
    </message>
    <message>
        <source>The %2 of %1 is %3, and its config needs %4.</source>
        <translation>%2 von %1 ist %3, und die Konfiguration braucht %4.</translation>
    </message>
    <message>
        <source>the shard %1 is missing</source>
        <translation>der Shard %1 fehlt</translation>
    </message>
    <message>
        <source>The model has weights of its own, outside its layers.</source>
        <translation>Das Modell hat eigene Gewichte außerhalb seiner Schichten.</translation>
    </message>
    <message>
        <source>%1 holds something other than plain arrays.</source>
        <translation>%1 enthält etwas anderes als einfache Arrays.</translation>
    </message>
    <message>
        <source>A layer of the config has no class.</source>
        <translation>Eine Schicht der Konfiguration hat keine Klasse.</translation>
    </message>
    <message>
        <source>%1 has no list of layers.</source>
        <translation>%1 hat keine Liste von Schichten.</translation>
    </message>
    <message>
        <source>%1 lacks the layer that it wraps.</source>
        <translation>%1 fehlt die Schicht, die es umhüllt.</translation>
    </message>
    <message>
        <source>%1 was saved without a config.</source>
        <translation>%1 wurde ohne Konfiguration gespeichert.</translation>
    </message>
    <message>
        <source>Keras saved this model, but %1 is missing.</source>
        <translation>Keras hat dieses Modell gespeichert, aber %1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged.</source>
        <translation>%1 ist abgeschnitten oder beschädigt.</translation>
    </message>
    <message>
        <source>Its metadata has more than %1.</source>
        <translation>Die Metadaten haben mehr als %1.</translation>
    </message>
    <message>
        <source>It does not accept %2 in the config of %1.</source>
        <translation>Er akzeptiert %2 in der Konfiguration von %1 nicht.</translation>
    </message>
    <message>
        <source>It lacks %2, used in %1.</source>
        <translation>Ihm fehlt %2, verwendet in %1.</translation>
    </message>
    <message>
        <source>It does not find %2, the saved class of %1.</source>
        <translation>Er findet %2 nicht, die gespeicherte Klasse von %1.</translation>
    </message>
    <message>
        <source>It misreads %2 in the config of %1.</source>
        <translation>Er liest %2 in der Konfiguration von %1 falsch.</translation>
    </message>
    <message>
        <source>It does not read the format of that release.</source>
        <translation>Er liest das Format jener Version nicht.</translation>
    </message>
    <message>
        <source>It does not find weights that were named with backslashes on Windows.</source>
        <translation>Er findet keine Gewichte, die unter Windows mit Backslashes benannt wurden.</translation>
    </message>
    <message>
        <source>It does not find weights where Keras 2.13 and 2.14 put them.</source>
        <translation>Er findet die Gewichte nicht dort, wo Keras 2.13 und 2.14 sie ablegen.</translation>
    </message>
    <message>
        <source>It does not read weights from %2.</source>
        <translation>Er liest keine Gewichte aus %2.</translation>
    </message>
    <message>
        <source>It does not accept a “/” in the name of %1.</source>
        <translation>Er akzeptiert kein „/“ im Namen von %1.</translation>
    </message>
    <message>
        <source>It cannot rebuild %1 from the SavedModel.</source>
        <translation>Er kann %1 nicht aus dem SavedModel wieder aufbauen.</translation>
    </message>
    <message>
        <source>It cannot read an operation, such as %1, from an .h5.</source>
        <translation>Er kann eine Operation wie %1 nicht aus einer .h5 lesen.</translation>
    </message>
    <message>
        <source>It cannot locate the class of %1, for which no module is saved.</source>
        <translation>Er findet die Klasse von %1 nicht, für die kein Modul gespeichert ist.</translation>
    </message>
    <message>
        <source>It needs the setting %2, which is not saved for %1.</source>
        <translation>Er braucht die Einstellung %2, die für %1 nicht gespeichert ist.</translation>
    </message>
    <message>
        <source>It has no %2.</source>
        <translation>Er hat kein %2.</translation>
    </message>
    <message>
        <source>It does not accept %2 in the compile settings.</source>
        <translation>Er akzeptiert %2 in den Compile-Einstellungen nicht.</translation>
    </message>
    <message>
        <source>hard_sigmoid, in %1, has a slope of 1/5 in Keras 2 and of 1/6 in Keras 3.</source>
        <translation>hard_sigmoid, in %1, hat in Keras 2 die Steigung 1/5 und in Keras 3 die Steigung 1/6.</translation>
    </message>
    <message>
        <source>It loads the mean and the variance of %1 from an .h5, and does not use them.</source>
        <translation>Er lädt Mittelwert und Varianz von %1 aus einer .h5 und verwendet sie nicht.</translation>
    </message>
    <message>
        <source>At inference, only one of the two releases obeys the training=True that is saved for %1.</source>
        <translation>Bei der Inferenz befolgt nur eine der beiden Versionen das für %1 gespeicherte training=True.</translation>
    </message>
    <message>
        <source>It obeys the training=False that is saved for %1, even in fit().</source>
        <translation>Er befolgt das für %1 gespeicherte training=False, sogar in fit().</translation>
    </message>
    <message>
        <source>It does not accept an initial state among the inputs of %1.</source>
        <translation>Er akzeptiert keinen Anfangszustand unter den Eingaben von %1.</translation>
    </message>
    <message>
        <source>It cannot read the arguments with which Keras 2 saved the call of %1.</source>
        <translation>Er kann die Argumente nicht lesen, mit denen Keras 2 den Aufruf von %1 gespeichert hat.</translation>
    </message>
    <message>
        <source>It counts the calls of the nested model %1 differently.</source>
        <translation>Er zählt die Aufrufe des verschachtelten Modells %1 anders.</translation>
    </message>
    <message>
        <source>It does not accept the argument %2 in the call of %1.</source>
        <translation>Er akzeptiert das Argument %2 im Aufruf von %1 nicht.</translation>
    </message>
    <message>
        <source>It cannot build %1, which is saved without the shape of its input.</source>
        <translation>Er kann %1 nicht aufbauen, da es ohne die Form seiner Eingabe gespeichert ist.</translation>
    </message>
    <message>
        <source>It cannot read %1, which is saved as a bare list.</source>
        <translation>Er kann %1 nicht lesen, da es als bloße Liste gespeichert ist.</translation>
    </message>
    <message>
        <source>It adds an axis to the input of %1, which is saved without an InputLayer.</source>
        <translation>Er fügt der Eingabe von %1 eine Achse hinzu, da es ohne InputLayer gespeichert ist.</translation>
    </message>
    <message>
        <source>It takes the output of the nested model %1 for a list.</source>
        <translation>Er hält die Ausgabe des verschachtelten Modells %1 für eine Liste.</translation>
    </message>
    <message>
        <source>It passes masks on differently, which changes how padded steps count in %1.</source>
        <translation>Er reicht Masken anders weiter, wodurch aufgefüllte Schritte in %1 anders zählen.</translation>
    </message>
    <message>
        <source>It expects the weights of %1 in another order, since some of them are frozen.</source>
        <translation>Er erwartet die Gewichte von %1 in anderer Reihenfolge, da einige eingefroren sind.</translation>
    </message>
    <message>
        <source>%1 belongs to no layer that the tables know.</source>
        <translation>%1 gehört zu keiner Schicht, die die Tabellen kennen.</translation>
    </message>
    <message>
        <source>%1 is a subclassed model, whose layers only its code describes.</source>
        <translation>%1 ist ein Modell aus einer Unterklasse, dessen Schichten nur sein Code beschreibt.</translation>
    </message>
    <message>
        <source>It interpolates between other points in %1 than standalone Keras did.</source>
        <translation>Er interpoliert in %1 zwischen anderen Punkten als das eigenständige Keras.</translation>
    </message>
    <message>
        <source>%1 is a subclassed model, whose weights Keras 2 and Keras 3 look for in different places.</source>
        <translation>%1 ist ein Modell aus einer Unterklasse, dessen Gewichte Keras 2 und Keras 3 an verschiedenen Stellen suchen.</translation>
    </message>
    <message>
        <source>%1 has no weights, and its config does not tell the variables of %2. Save the model as a .keras file, and match to that.</source>
        <translation>%1 hat keine Gewichte, und seine Konfiguration verrät die Variablen von %2 nicht. Speichern Sie das Modell als .keras-Datei und gleichen Sie damit ab.</translation>
    </message>
    <message>
        <source>The weights of %1 are compressed or in another byte order, so they cannot be replaced. Save it with Keras itself.</source>
        <translation>Die Gewichte von %1 sind komprimiert oder haben eine andere Bytereihenfolge und lassen sich daher nicht ersetzen. Speichern Sie es mit Keras selbst.</translation>
    </message>
    <message>
        <source>%1 has its weights in shards or in an .npz, which Savelens cannot write. Save it with one model.weights.h5.</source>
        <translation>%1 hat seine Gewichte in Shards oder in einer .npz, was Savelens nicht schreiben kann. Speichern Sie es mit einer einzigen model.weights.h5.</translation>
    </message>
    <message>
        <source>%1 is in the older format, which load_weights takes as it is. Leave out the choice of a .weights.h5.</source>
        <translation>%1 hat das ältere Format, das load_weights unverändert annimmt. Lassen Sie die Wahl einer .weights.h5 weg.</translation>
    </message>
    <message>
        <source>%1 is an unzipped .keras file. Zip it, or choose a .weights.h5 for the copy.</source>
        <translation>%1 ist eine entpackte .keras-Datei. Packen Sie sie, oder wählen Sie eine .weights.h5 für die Kopie.</translation>
    </message>
    <message>
        <source>Load it with tf_keras %1, which wrote it.</source>
        <translation>Laden Sie das Modell mit tf_keras %1, das es geschrieben hat.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>In the graph</source>
        <translation>Im Graphen</translation>
    </message>
    <message>
        <source>Select a neighbour</source>
        <translation>Einen Nachbarn auswählen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ausschnitt verschieben</translation>
    </message>
    <message>
        <source>Open or fold a scope</source>
        <translation>Einen Scope auf- oder einklappen</translation>
    </message>
    <message>
        <source>Select the enclosing scope</source>
        <translation>Den umgebenden Scope auswählen</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit</source>
        <translation>Vergrößern, verkleinern, einpassen</translation>
    </message>
    <message>
        <source>Go to the beginning</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Back, forward</source>
        <translation>Zurück, vorwärts</translation>
    </message>
    <message>
        <source>End a trace</source>
        <translation>Eine Verfolgung beenden</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>limits</name>
    <message>
        <source>%1 tensors</source>
        <translation>%1 Tensoren</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 Knoten</translation>
    </message>
    <message>
        <source>%1 functions</source>
        <translation>%1 Funktionen</translation>
    </message>
    <message>
        <source>%1 saved objects</source>
        <translation>%1 gespeicherte Objekte</translation>
    </message>
    <message>
        <source>%1 signatures</source>
        <translation>%1 Signaturen</translation>
    </message>
    <message>
        <source>%1 shards</source>
        <translation>%1 Shards</translation>
    </message>
    <message>
        <source>%1 bytes of names</source>
        <translation>%1 Bytes an Namen</translation>
    </message>
    <message>
        <source>%1 meta graphs</source>
        <translation>%1 Metagraphen</translation>
    </message>
    <message>
        <source>%1 bytes of config</source>
        <translation>%1 Bytes an Konfiguration</translation>
    </message>
    <message>
        <source>%1 levels in its config</source>
        <translation>%1 Ebenen in der Konfiguration</translation>
    </message>
    <message>
        <source>%1 values in its config</source>
        <translation>%1 Werte in der Konfiguration</translation>
    </message>
    <message>
        <source>%1 keys in one object of its config</source>
        <translation>%1 Schlüssel in einem Objekt der Konfiguration</translation>
    </message>
    <message>
        <source>%1 folders</source>
        <translation>%1 Ordner</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 Ebenen</translation>
    </message>
    <message>
        <source>%1 files in a folder, or %2 in all</source>
        <translation>%1 Dateien in einem Ordner oder %2 insgesamt</translation>
    </message>
    <message>
        <source>%1 folders or %2 bytes in a member&apos;s name</source>
        <translation>%1 Ordner oder %2 Bytes im Namen eines Eintrags</translation>
    </message>
    <message>
        <source>%1 calls of layers</source>
        <translation>%1 Aufrufe von Schichten</translation>
    </message>
    <message>
        <source>%1 ops, values and attributes in an XLA module</source>
        <translation>%1 Ops, Werte und Attribute in einem XLA-Modul</translation>
    </message>
    <message>
        <source>%1 levels of regions in an XLA module</source>
        <translation>%1 Ebenen von Regionen in einem XLA-Modul</translation>
    </message>
    <message>
        <source>%1 bytes of header</source>
        <translation>%1 Bytes im Kopf</translation>
    </message>
    <message>
        <source>%1 bytes in an array in Fortran&apos;s order</source>
        <translation>%1 Bytes in einem Array in Fortran-Reihenfolge</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 (und %2 weitere)</translation>
    </message>
    <message>
        <source>%1,%2</source>
        <extracomment>The thousands of a number, and its last three digits. Decimals keep their point.</extracomment>
        <translation>%1&#xa0;%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
</context>
<context>
    <name>manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>by a changed scope</source>
        <translation>über geänderten Scope</translation>
    </message>
    <message>
        <source>with its variable</source>
        <translation>mit seiner Variablen</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>gets the wrong key</source>
        <translation>erhält falschen Schlüssel</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>saved as %1</source>
        <translation>gespeichert als %1</translation>
    </message>
    <message>
        <source>The object graph of %1 cannot be read.</source>
        <translation>Der Objektgraph von %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 has no saved variables that can be read in full.</source>
        <translation>%1 hat keine gespeicherten Variablen, die sich vollständig lesen lassen.</translation>
    </message>
    <message>
        <source>%1 has no variables to restore into.</source>
        <translation>%1 hat keine Variablen, in die sich wiederherstellen ließe.</translation>
    </message>
    <message>
        <source>The model does not use all of the checkpoint</source>
        <translation>Das Modell verwendet nicht den ganzen Checkpoint</translation>
    </message>
    <message>
        <source>TensorFlow raises no error, and leaves them at their initial values.</source>
        <translation>TensorFlow meldet keinen Fehler und belässt sie auf ihren Anfangswerten.</translation>
    </message>
    <message>
        <source>They seem to have been renamed: %1.</source>
        <translation>Sie wurden offenbar umbenannt: %1.</translation>
    </message>
    <message>
        <source>Build the model with the same layers and attribute names as when it was saved, and save and restore through the same root object.</source>
        <translation>Bauen Sie das Modell mit denselben Layern und Attributnamen wie beim Speichern, und verwenden Sie zum Speichern und Wiederherstellen dasselbe Wurzelobjekt.</translation>
    </message>
    <message>
        <source>Only one layer differs, as when the number of classes goes from %1 to %2.</source>
        <translation>Nur ein Layer weicht ab, wie wenn sich die Anzahl der Klassen von %1 auf %2 ändert.</translation>
    </message>
    <message>
        <source>These keys belong to other variables.</source>
        <translation>Diese Schlüssel gehören zu anderen Variablen.</translation>
    </message>
    <message>
        <source>Converting %1 would change its values.</source>
        <translation>Das Konvertieren von %1 würde die Werte verändern.</translation>
    </message>
    <message>
        <source>%2 does not read %1 key: %3.</source>
        <translation>%2 liest %1 Schlüssel nicht: %3.</translation>
    </message>
    <message>
        <source>%2 does not read %1 keys: %3.</source>
        <translation>%2 liest %1 Schlüssel nicht: %3.</translation>
    </message>
    <message>
        <source>Will this checkpoint restore into another model?</source>
        <translation>Lässt sich dieser Checkpoint in einem anderen Modell wiederherstellen?</translation>
    </message>
    <message>
        <source>%1 of %2 variables fit in %3</source>
        <translation>%1 von %2 Variablen passen in %3</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>Modell wählen…</translation>
    </message>
    <message>
        <source>Any file of the model to restore into</source>
        <translation>Eine beliebige Datei des Zielmodells</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>von Ihnen</translation>
    </message>
    <message>
        <source>%1 key could fit</source>
        <translation>%1 Schlüssel möglich</translation>
    </message>
    <message>
        <source>%1 keys could fit</source>
        <translation>%1 Schlüssel möglich</translation>
    </message>
    <message>
        <source>optimizer state</source>
        <translation>Optimizer-Zustand</translation>
    </message>
    <message>
        <source>by graph structure</source>
        <translation>über die Graphstruktur</translation>
    </message>
    <message>
        <source>by a similar name</source>
        <translation>über ähnlichen Namen</translation>
    </message>
    <message>
        <source>by list order</source>
        <translation>über die Listenposition</translation>
    </message>
    <message>
        <source>The checkpoint fits this model. If the predictions are still wrong, check the program: does it run an initializer after the restore, or number its vocabulary or labels by looping over a set?</source>
        <translation>Der Checkpoint passt zu diesem Modell. Sind die Vorhersagen trotzdem falsch, suchen Sie im Programm: Führt es nach der Wiederherstellung einen Initializer aus, oder nummeriert es Vokabular oder Labels in einer Schleife über ein Set?</translation>
    </message>
    <message>
        <source>%1 cannot be read in full, so the variables that it needs are unknown. Open it to see why.</source>
        <translation>%1 lässt sich nicht vollständig lesen, daher ist unbekannt, was dieses Modell erwartet. Öffnen Sie es, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>If these were left out on purpose, call expect_partial() on the restore status. If keys are also missing, they were probably renamed.</source>
        <translation>Wurden diese absichtlich weggelassen, rufen Sie expect_partial() auf dem Status der Wiederherstellung auf. Zusammen mit einem fehlenden Schlüssel deuten sie auf eine Umbenennung hin.</translation>
    </message>
    <message>
        <source>%2 needs %1 variable that the checkpoint lacks: %3.</source>
        <translation>%2 erwartet %1 Variable, die dem Checkpoint fehlt: %3.</translation>
    </message>
    <message>
        <source>%2 needs %1 variables that the checkpoint lacks: %3.</source>
        <translation>%2 erwartet %1 Variablen, die dem Checkpoint fehlen: %3.</translation>
    </message>
    <message>
        <source>%2 needs %1 key of optimizer state that the checkpoint lacks: %3.</source>
        <translation>%2 erwartet %1 Schlüssel mit Optimizer-Zustand, der dem Checkpoint fehlt: %3.</translation>
    </message>
    <message>
        <source>%2 needs %1 keys of optimizer state that the checkpoint lacks: %3.</source>
        <translation>%2 erwartet %1 Schlüssel mit Optimizer-Zustand, die dem Checkpoint fehlen: %3.</translation>
    </message>
    <message>
        <source>All weights are present.</source>
        <translation>Alle Gewichte sind vorhanden.</translation>
    </message>
    <message>
        <source>Restore only the model&apos;s own variables, before you create the optimizer. The optimizer then starts from scratch, which costs a little training.</source>
        <translation>Stellen Sie nur die Variablen des Modells selbst wieder her, bevor Sie den Optimizer erzeugen. Er beginnt dann von vorn, was etwas Training kostet.</translation>
    </message>
    <message>
        <source>It was saved with a legacy optimizer, whose slot variables the optimizers of Keras 2.11 and later reject.</source>
        <translation>Gespeichert wurde mit einem Legacy-Optimizer, dessen Slots die Optimizer ab Keras 2.11 ablehnen.</translation>
    </message>
    <message>
        <source>%2 does not use %1 key of optimizer state, which is needed only to resume training: %3.</source>
        <translation>%2 lässt %1 Schlüssel mit Optimizer-Zustand ungenutzt, der nur zum Weitertrainieren nötig ist: %3.</translation>
    </message>
    <message>
        <source>%2 does not use %1 keys of optimizer state, which are needed only to resume training: %3.</source>
        <translation>%2 lässt %1 Schlüssel mit Optimizer-Zustand ungenutzt, die nur zum Weitertrainieren nötig sind: %3.</translation>
    </message>
    <message>
        <source>Nothing, if these were left out on purpose. If keys are also missing, they were probably renamed.</source>
        <translation>Keine nötig, wenn diese absichtlich weggelassen wurden. Zusammen mit einem fehlenden Schlüssel deuten sie auf eine Umbenennung hin.</translation>
    </message>
    <message>
        <source>Choose the model that your program builds, or drop it on the window: its .meta, a SavedModel, a Keras file, or a checkpoint saved before any training. Savelens then shows every key that is missing or does not fit, and any variables that are swapped.</source>
        <translation>Wählen Sie das Modell, das Ihr Programm baut, oder ziehen Sie es auf das Fenster: seine .meta-Datei, ein SavedModel, eine Keras-Datei oder einen Checkpoint, den es vor jedem Training gespeichert hat. Savelens zeigt dann jeden Schlüssel, der fehlt oder nicht passt, sowie vertauschte Variablen.</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Zugeordnet</translation>
    </message>
    <message>
        <source>They are the parts of %1. A Saver stores a partitioned variable under the name of the whole, so no values are lost.</source>
        <translation>Sie sind die Teile von %1. Ein Saver speichert eine partitionierte Variable unter dem Namen des Ganzen, daher sind keine Werte verloren.</translation>
    </message>
    <message>
        <source>Give the Saver the partitioned variable itself, and not a dictionary of its parts.</source>
        <translation>Geben Sie dem Saver die partitionierte Variable selbst und kein Dictionary ihrer Teile.</translation>
    </message>
    <message>
        <source>Cut %1 into the parts that are asked for.</source>
        <translation>%1 in die verlangten Teile schneiden.</translation>
    </message>
    <message>
        <source>No moving averages were saved: the checkpoint has only the weights themselves.</source>
        <translation>Es wurden keine gleitenden Mittelwerte gespeichert: Der Checkpoint hat nur die Gewichte selbst.</translation>
    </message>
    <message>
        <source>Restore with a plain Saver, and not with variables_to_restore(). To evaluate on averages, keep them while you train.</source>
        <translation>Stellen Sie mit einem einfachen Saver wieder her, nicht mit variables_to_restore(). Um mit Mittelwerten auszuwerten, führen Sie diese beim Training mit.</translation>
    </message>
    <message>
        <source>The last weights then stand in for their averages.</source>
        <translation>Die letzten Gewichte stehen dann für ihre Mittelwerte.</translation>
    </message>
    <message>
        <source>under another key</source>
        <translation>unter anderem Schlüssel</translation>
    </message>
    <message>
        <source>by its name</source>
        <translation>nach dem Namen</translation>
    </message>
    <message>
        <source>%1 is a set of tensors, which no model loads. Compare the two instead.</source>
        <translation>%1 ist eine Sammlung von Tensoren, die kein Modell lädt. Vergleichen Sie die beiden stattdessen.</translation>
    </message>
    <message>
        <source>%1 does not load weights in this format. By their names and the order of the layers, %2 of its %3 variables have a source here.</source>
        <translation>%1 lädt keine Gewichte in diesem Format. Nach ihren Namen und der Reihenfolge der Schichten haben %2 seiner %3 Variablen hier eine Quelle.</translation>
    </message>
    <message>
        <source>Nothing fits %1.</source>
        <translation>Für %1 passt nichts.</translation>
    </message>
    <message>
        <source>The weights are in another format than the model</source>
        <translation>Die Gewichte haben ein anderes Format als das Modell</translation>
    </message>
    <message>
        <source>Export a copy in the model&apos;s format.</source>
        <translation>Exportieren Sie eine Kopie im Format des Modells.</translation>
    </message>
    <message>
        <source>Keep the new model&apos;s values where nothing fits</source>
        <translation>Die Werte des neuen Modells behalten, wo nichts passt</translation>
    </message>
    <message>
        <source>%1 of %2 variables of %3 have a source here</source>
        <translation>%1 von %2 Variablen von %3 haben hier eine Quelle</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Click a source to choose another.</source>
        <translation>Klicken Sie auf eine Quelle, um eine andere zu wählen.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>(keep the new value)</source>
        <translation>(neuen Wert behalten)</translation>
    </message>
    <message>
        <source>(draw from its initializer)</source>
        <translation>(aus dem Initialisierer ziehen)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
</context>
<context>
    <name>menu</name>
    <message>
        <source>Copy the &amp;key</source>
        <translation>Schlüssel &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy the &amp;name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
    <message>
        <source>Show the &amp;values</source>
        <translation>&amp;Werte anzeigen</translation>
    </message>
    <message>
        <source>Show in the &amp;graph</source>
        <translation>Im &amp;Graphen anzeigen</translation>
    </message>
    <message>
        <source>Show the &amp;bytes</source>
        <translation>&amp;Bytes anzeigen</translation>
    </message>
    <message>
        <source>&amp;Export the values…</source>
        <translation>Werte &amp;exportieren…</translation>
    </message>
    <message>
        <source>Group variables by &amp;scope</source>
        <translation>Variablen nach &amp;Scope gruppieren</translation>
    </message>
    <message>
        <source>Group variables by &amp;object</source>
        <translation>Variablen nach &amp;Objekt gruppieren</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>Über&amp;sicht</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>&amp;Graph</translation>
    </message>
    <message>
        <source>&amp;Variables</source>
        <translation>&amp;Variablen</translation>
    </message>
    <message>
        <source>Va&amp;lues</source>
        <translation>&amp;Werte</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>Gerä&amp;te</translation>
    </message>
    <message>
        <source>G&amp;radients</source>
        <translation>G&amp;radienten</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>Größ&amp;e</translation>
    </message>
    <message>
        <source>&amp;Bytes</source>
        <translation>&amp;Bytes</translation>
    </message>
    <message>
        <source>Restore &amp;test</source>
        <translation>Wieder&amp;herstellungstest</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>&amp;Abgleich</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Verg&amp;leich</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>&amp;Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open re&amp;cent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Export fixed copy…</source>
        <translation>Reparierte &amp;Kopie exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;picture…</source>
        <translation>B&amp;ild exportieren…</translation>
    </message>
    <message>
        <source>Save a repor&amp;t…</source>
        <translation>Bericht &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;New tab</source>
        <translation>&amp;Neuer Tab</translation>
    </message>
    <message>
        <source>C&amp;lose tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Paste an error or a path</source>
        <translation>Fehler oder Pfad &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>V&amp;orheriger Tab</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>&amp;Vergleichen…</translation>
    </message>
    <message>
        <source>E&amp;xplain an error…</source>
        <translation>&amp;Fehler erklären…</translation>
    </message>
    <message>
        <source>&amp;Test restore</source>
        <translation>Wiederherstellung &amp;testen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;About Savelens</source>
        <translation>Über &amp;Savelens</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache (Language)</translation>
    </message>
    <message>
        <source>The language changes when you next start Savelens.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Savelens.</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Sprachmodell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>Export for &amp;deployment…</source>
        <translation>Für den &amp;Einsatz exportieren…</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>La&amp;yer</translation>
    </message>
    <message>
        <source>Export them under their variables&apos; &amp;names…</source>
        <translation>Unter den &amp;Namen ihrer Variablen exportieren…</translation>
    </message>
    <message>
        <source>Training r&amp;un</source>
        <translation>Trainingsla&amp;uf</translation>
    </message>
    <message>
        <source>Open from a &amp;bucket…</source>
        <translation>Aus einem Bu&amp;cket öffnen…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>migrate</name>
    <message>
        <source>The values of %1 cannot be copied.</source>
        <translation>Die Werte von %1 können nicht kopiert werden.</translation>
    </message>
    <message>
        <source>%1 does not describe its Keras layers, so it cannot become a .keras file.</source>
        <translation>%1 beschreibt seine Keras-Schichten nicht und kann daher keine .keras-Datei werden.</translation>
    </message>
    <message>
        <source>It cannot be migrated to Keras %1.</source>
        <translation>Es kann nicht nach Keras %1 migriert werden.</translation>
    </message>
    <message>
        <source>The mask that %1 had cannot be given to it in Keras %2.</source>
        <translation>Die Maske, die %1 hatte, lässt sich ihm in Keras %2 nicht geben.</translation>
    </message>
    <message>
        <source>Make it a Functional model, which can pass masks by name.</source>
        <translation>In ein Functional-Modell umwandeln, das Masken per Name übergeben kann.</translation>
    </message>
    <message>
        <source>Split it into its two directions, which repeat their last output at a padded step.</source>
        <translation>In seine zwei Richtungen aufteilen, die an einem aufgefüllten Schritt ihre letzte Ausgabe wiederholen.</translation>
    </message>
    <message>
        <source>Pass it the mask that it had, by name.</source>
        <translation>Die bisherige Maske per Name übergeben.</translation>
    </message>
    <message>
        <source>Keep from it a mask that it did not heed.</source>
        <translation>Eine Maske fernhalten, die es nicht beachtet hat.</translation>
    </message>
    <message>
        <source>The mask no longer reaches the loss. To train on padded data, pass it as sample_weight.</source>
        <translation>Die Maske erreicht den Verlust nicht mehr. Zum Trainieren mit aufgefüllten Daten übergeben Sie sie als sample_weight.</translation>
    </message>
    <message>
        <source>Scale its input by %1, to keep the slope of hard_sigmoid.</source>
        <translation>Die Eingabe mit %1 skalieren, um die Steigung von hard_sigmoid zu erhalten.</translation>
    </message>
    <message>
        <source>Scale the weights that feed hard_sigmoid by %1, to keep its slope. The outputs are the same, and further training takes slightly different steps.</source>
        <translation>Die Gewichte vor hard_sigmoid mit %1 skalieren, um dessen Steigung zu erhalten. Die Ausgaben bleiben gleich, und weiteres Training macht etwas andere Schritte.</translation>
    </message>
    <message>
        <source>%1 could not write the weights.</source>
        <translation>%1 konnte die Gewichte nicht schreiben.</translation>
    </message>
    <message>
        <source>No file of weights lies beside it.</source>
        <translation>Daneben liegt keine Datei mit Gewichten.</translation>
    </message>
    <message>
        <source>It holds no config of a model.</source>
        <translation>Es enthält keine Konfiguration eines Modells.</translation>
    </message>
    <message>
        <source>Not all its weights can be read.</source>
        <translation>Nicht alle Gewichte sind lesbar.</translation>
    </message>
    <message>
        <source>Some of its weights are links.</source>
        <translation>Einige Gewichte sind Links.</translation>
    </message>
    <message>
        <source>Keras 1 wrote it, whose layers are not in the tables.</source>
        <translation>Keras 1 hat es geschrieben, dessen Schichten nicht in den Tabellen stehen.</translation>
    </message>
    <message>
        <source>Savelens writes .keras files for Keras %1 and later.</source>
        <translation>Savelens schreibt .keras-Dateien für Keras %1 und neuer.</translation>
    </message>
    <message>
        <source>%1 holds Python code, which is never run or translated.</source>
        <translation>%1 enthält Python-Code, der nie ausgeführt oder übersetzt wird.</translation>
    </message>
    <message>
        <source>The shape of the input of %1 is not saved.</source>
        <translation>Die Form der Eingabe von %1 ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Add an InputLayer of the shape %1, whose number of axes is a guess.</source>
        <translation>Ein InputLayer der Form %1 hinzufügen, dessen Achsenzahl geraten ist.</translation>
    </message>
    <message>
        <source>Add an InputLayer of the shape %1.</source>
        <translation>Ein InputLayer der Form %1 hinzufügen.</translation>
    </message>
    <message>
        <source>Give it the width %1, which the weights after it have.</source>
        <translation>Die Breite %1 geben, die die Gewichte dahinter haben.</translation>
    </message>
    <message>
        <source>%1 has weights, and no output needs it, so Keras would lose them.</source>
        <translation>%1 hat Gewichte, und keine Ausgabe braucht es; Keras würde sie daher verlieren.</translation>
    </message>
    <message>
        <source>Leave it out, since no output needs it.</source>
        <translation>Weglassen, da keine Ausgabe es braucht.</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>In %1 umbenennen.</translation>
    </message>
    <message>
        <source>Renumber its calls.</source>
        <translation>Die Aufrufe neu nummerieren.</translation>
    </message>
    <message>
        <source>Give it a copy of the weights that it shared with %1. They now train apart.</source>
        <translation>Eine Kopie der Gewichte geben, die es mit %1 teilte. Beide trainieren nun getrennt.</translation>
    </message>
    <message>
        <source>Keras %1 unfreezes every layer when it loads. Freeze them again before training.</source>
        <translation>Keras %1 taut beim Laden jede Schicht auf. Frieren Sie sie vor dem Training wieder ein.</translation>
    </message>
    <message>
        <source>Its config is not as Keras writes it (%1).</source>
        <translation>Die Konfiguration ist nicht so, wie Keras sie schreibt (%1).</translation>
    </message>
    <message>
        <source>%1 calls %2, for which the tables have no operation of Keras %3.</source>
        <translation>%1 ruft %2 auf, wofür die Tabellen keine Operation von Keras %3 haben.</translation>
    </message>
    <message>
        <source>Replace %1 with %2.</source>
        <translation>%1 durch %2 ersetzen.</translation>
    </message>
    <message>
        <source>Drop %1, without effect.</source>
        <translation>%1 entfernen, ohne Auswirkung.</translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>%1 auf %2 setzen.</translation>
    </message>
    <message>
        <source>Keep its config and its weights. Loading needs the class %1.</source>
        <translation>Konfiguration und Gewichte behalten. Zum Laden ist die Klasse %1 nötig.</translation>
    </message>
    <message>
        <source>%1 is a %2, which Keras %3 does not have.</source>
        <translation>%1 ist ein %2, das Keras %3 nicht hat.</translation>
    </message>
    <message>
        <source>Rename the setting %1 to %2.</source>
        <translation>Die Einstellung %1 in %2 umbenennen.</translation>
    </message>
    <message>
        <source>%1 lacks the setting %2.</source>
        <translation>%1 fehlt die Einstellung %2.</translation>
    </message>
    <message>
        <source>The tables do not tell which weights %1 has in Keras %2.</source>
        <translation>Die Tabellen sagen nicht, welche Gewichte %1 in Keras %2 hat.</translation>
    </message>
    <message>
        <source>Loading needs the function %1.</source>
        <translation>Zum Laden ist die Funktion %1 nötig.</translation>
    </message>
    <message>
        <source>The vocabulary of %1 cannot be read.</source>
        <translation>Das Vokabular von %1 ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Put its vocabulary of %1 entries into its config.</source>
        <translation>Das Vokabular mit %1 Einträgen in die Konfiguration aufnehmen.</translation>
    </message>
    <message>
        <source>Drop training=%1 from its call, which its writer did not obey.</source>
        <translation>training=%1 aus dem Aufruf entfernen, da die schreibende Version es nicht befolgte.</translation>
    </message>
    <message>
        <source>The arguments of %1 have no names, which Keras 2 needs.</source>
        <translation>Die Argumente von %1 haben keine Namen, die Keras 2 braucht.</translation>
    </message>
    <message>
        <source>%1 has the setting %2, which cannot be carried over.</source>
        <translation>%1 hat die Einstellung %2, die sich nicht übertragen lässt.</translation>
    </message>
    <message>
        <source>Leave out the metric %1.</source>
        <translation>Die Metrik %1 weglassen.</translation>
    </message>
    <message>
        <source>Leave out the settings and the optimizer&apos;s state, since they need %1. Compile the copy before training it.</source>
        <translation>Die Einstellungen und den Zustand des Optimierers weglassen, da sie %1 brauchen. Kompilieren Sie die Kopie vor dem Training.</translation>
    </message>
    <message>
        <source>Leave out the optimizer&apos;s state, since training might not resume the same. It starts afresh.</source>
        <translation>Den Zustand des Optimierers weglassen, da das Training womöglich nicht gleich weiterliefe. Er beginnt von vorn.</translation>
    </message>
    <message>
        <source>Keep the optimizer&apos;s state, so training resumes where it stopped.</source>
        <translation>Den Zustand des Optimierers behalten, sodass das Training dort weitergeht, wo es aufhörte.</translation>
    </message>
    <message>
        <source>%1 mixes types, which Keras 2 does not convert.</source>
        <translation>%1 mischt Typen, die Keras 2 nicht umwandelt.</translation>
    </message>
</context>
<context>
    <name>model</name>
    <message>
        <source>Unknown format</source>
        <translation>Unbekanntes Format</translation>
    </message>
    <message>
        <source>SavedModel</source>
        <translation>SavedModel</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Checkpoint (V1 format)</source>
        <translation>Checkpoint (V1-Format)</translation>
    </message>
    <message>
        <source>Meta graph</source>
        <translation>Metagraph</translation>
    </message>
    <message>
        <source>GraphDef</source>
        <translation>GraphDef</translation>
    </message>
    <message>
        <source>Keras file (HDF5)</source>
        <translation>Keras-Datei (HDF5)</translation>
    </message>
    <message>
        <source>Keras file (zip)</source>
        <translation>Keras-Datei (Zip)</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Index of the variables</source>
        <translation>Index der Variablen</translation>
    </message>
    <message>
        <source>Values of the variables</source>
        <translation>Werte der Variablen</translation>
    </message>
    <message>
        <source>Variables and their values</source>
        <translation>Variablen und ihre Werte</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>Asset</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Layers and weights</source>
        <translation>Layer und Gewichte</translation>
    </message>
    <message>
        <source>The other files, packed</source>
        <translation>Die übrigen Dateien, gepackt</translation>
    </message>
    <message>
        <source>a pickle</source>
        <translation>einem Pickle</translation>
    </message>
    <message>
        <source>a zip</source>
        <translation>einem Zip-Archiv</translation>
    </message>
    <message>
        <source>a tar</source>
        <translation>einem Tar-Archiv</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>einer Datei</translation>
    </message>
    <message>
        <source>%1 compressed with %2</source>
        <translation>%1 (mit %2 komprimiert)</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Points to the latest checkpoint</source>
        <translation>Nennt den neuesten Checkpoint</translation>
    </message>
    <message>
        <source>Keras model (JSON)</source>
        <translation>Keras-Modell (JSON)</translation>
    </message>
    <message>
        <source>a TensorBoard event log</source>
        <translation>einem TensorBoard-Ereignisprotokoll</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>%1 layer</source>
        <translation>%1 Layer</translation>
    </message>
    <message>
        <source>%1 layers</source>
        <translation>%1 Layer</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>%1 Knoten</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 Knoten</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Graph %1</source>
        <translation>Graph %1</translation>
    </message>
    <message>
        <source>Graph %1 (%2)</source>
        <translation>Graph %1 (%2)</translation>
    </message>
    <message>
        <source>Any device</source>
        <translation>Beliebiges Gerät</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>Konstanten</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>cannot be placed</source>
        <translation>nicht platzierbar</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
</context>
<context>
    <name>output</name>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Nothing was left behind.</source>
        <translation>%1 konnte nicht geschrieben werden: %2. Es ist nichts zurückgeblieben.</translation>
    </message>
    <message>
        <source>%1 already exists, and Savelens never overwrites anything. Choose a new name.</source>
        <translation>%1 existiert bereits, und Savelens ersetzt nie etwas. Wählen Sie einen neuen Namen.</translation>
    </message>
</context>
<context>
    <name>overview</name>
    <message>
        <source>Copy the path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Optimizer state</source>
        <translation>Optimizer-Zustand</translation>
    </message>
    <message>
        <source>To load it in Python</source>
        <translation>So laden Sie es in Python</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Likely inputs and outputs</source>
        <translation>Vermutliche Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>What unpickling would import</source>
        <translation>Was das Unpickling importieren würde</translation>
    </message>
    <message>
        <source>Nothing could be read</source>
        <translation>Nichts war lesbar</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The path to pass to TensorFlow</source>
        <translation>Der Pfad für TensorFlow</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Also in this location</source>
        <translation>Ebenfalls an diesem Ort</translation>
    </message>
    <message>
        <source>The finding below says why. Savelens opens a SavedModel, a checkpoint, a graph or a Keras file: drop its folder, any of its files, or the pickle or archive that contains it.</source>
        <translation>Der Befund unten nennt den Grund. Savelens öffnet ein SavedModel, einen Checkpoint, einen Graphen oder eine Keras-Datei: Ziehen Sie den Ordner, eine der Dateien oder das Pickle oder Archiv mit dem Modell hierher.</translation>
    </message>
    <message>
        <source>Ops exist in</source>
        <translation>Ops bekannt in</translation>
    </message>
</context>
<context>
    <name>packed</name>
    <message>
        <source>The model was pickled on Windows, and does not unpickle</source>
        <translation>Das Modell wurde unter Windows gepickelt, und das Unpickling scheitert</translation>
    </message>
    <message>
        <source>Save with model.save() and load with keras.models.load_model(), not through pickle, dill or joblib. The GPU and the I/O device that the error mentions have nothing to do with it.</source>
        <translation>Speichern Sie mit model.save() und laden Sie mit keras.models.load_model(), nicht über pickle, dill oder joblib. Die GPU und das I/O-Gerät aus der Fehlermeldung haben nichts damit zu tun.</translation>
    </message>
    <message>
        <source>Unpickling this file could run any command</source>
        <translation>Das Unpickling dieser Datei könnte beliebige Befehle ausführen</translation>
    </message>
    <message>
        <source>The model is packed in another file</source>
        <translation>Das Modell ist in einer anderen Datei verpackt</translation>
    </message>
    <message>
        <source>If the model needs them, pack it again with “tar --dereference --hard-dereference”.</source>
        <translation>Wenn das Modell sie braucht, packen Sie es mit „tar --dereference --hard-dereference“ neu.</translation>
    </message>
    <message>
        <source>%1 imports %2.</source>
        <translation>%1 importiert %2.</translation>
    </message>
    <message>
        <source>These members of %1 are neither read nor exported: %2.</source>
        <translation>Diese Einträge von %1 werden weder gelesen noch exportiert: %2.</translation>
    </message>
    <message>
        <source>Write the model out as an ordinary SavedModel.</source>
        <translation>Das Modell als gewöhnliches SavedModel schreiben.</translation>
    </message>
    <message>
        <source>Write the model out as ordinary files.</source>
        <translation>Das Modell in gewöhnliche Dateien schreiben.</translation>
    </message>
    <message>
        <source>Write the model out as %1.</source>
        <translation>Das Modell als %1 schreiben.</translation>
    </message>
    <message>
        <source>TensorFlow does not look inside %1.</source>
        <translation>TensorFlow schaut nicht in %1 hinein.</translation>
    </message>
    <message>
        <source>%1 expands to more than %2. Savelens unpacks at most %3 plus %4 times a file&apos;s size.</source>
        <translation>%1 ergibt entpackt mehr als %2. Savelens entpackt höchstens %3 plus das %4-Fache der Dateigröße.</translation>
    </message>
    <message>
        <source>If they look wrong, unpack the zip on the system that made it, or with “unzip -O CODEPAGE”, and open the result.</source>
        <translation>Sehen sie falsch aus, entpacken Sie das Zip auf dem System, das es erstellt hat, oder mit „unzip -O CODEPAGE“, und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>If the model needs them, pack it again from its own folder.</source>
        <translation>Braucht das Modell sie, packen Sie es aus seinem eigenen Ordner heraus neu.</translation>
    </message>
    <message>
        <source>They are links or devices.</source>
        <translation>Es sind Links oder Geräte.</translation>
    </message>
    <message>
        <source>%1 is a pickle, which load_model() does not read under any name.</source>
        <translation>%1 ist ein Pickle, das load_model() unter keinem Namen liest.</translation>
    </message>
    <message>
        <source>Save with model.save(), not through pickle.</source>
        <translation>Speichern Sie mit model.save(), nicht über pickle.</translation>
    </message>
    <message>
        <source>Do not unpickle it unless you know who made it. Savelens did not run any of it, and leaves it out of a copy.</source>
        <translation>Laden Sie das Pickle nur, wenn Sie wissen, von wem es stammt. Savelens hat nichts davon ausgeführt und übernimmt es nicht in eine Kopie.</translation>
    </message>
    <message>
        <source>Load an unpacked copy in TensorFlow.</source>
        <translation>Geben Sie TensorFlow eine entpackte Kopie.</translation>
    </message>
    <message>
        <source>Some archive members were skipped</source>
        <translation>Einträge des Archivs werden ausgelassen</translation>
    </message>
    <message>
        <source>The zip does not specify the encoding of its file names</source>
        <translation>Die Namen im Zip haben keine angegebene Kodierung</translation>
    </message>
    <message>
        <source>A file exceeds the decompression limit</source>
        <translation>Eine Datei überschreitet die Grenze für das Entpacken</translation>
    </message>
    <message>
        <source>Real weights do not compress this well. If you trust the file, unpack it yourself and open the result.</source>
        <translation>Gewichte lassen sich nicht so stark komprimieren. Wenn Sie der Datei vertrauen, entpacken Sie sie selbst und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>The “..” in their names points outside the archive.</source>
        <translation>Das „..“ in ihren Namen führt aus dem Archiv hinaus.</translation>
    </message>
    <message>
        <source>Their names exceed the limit of %1 folders or %2 bytes.</source>
        <translation>Ihre Namen überschreiten die Grenze von %1 Ordnern oder %2 Bytes.</translation>
    </message>
    <message>
        <source>%1 does not end the way a tar should. If it was truncated, or its end was zeroed, its last files are silently missing.</source>
        <translation>%1 endet nicht so, wie ein Tar-Archiv enden sollte. Wurde es abgeschnitten oder besteht sein Ende aus Nullen, fehlen die letzten Dateien spurlos.</translation>
    </message>
    <message>
        <source>%1 does not specify how its member names are encoded. They are decoded as code page 437, as the zip format requires, and may look garbled: %2.</source>
        <translation>%1 gibt nicht an, wie die Namen der Einträge kodiert sind. Sie werden in Codepage 437 gelesen, wie es das Zip-Format vorschreibt, und können entstellt aussehen: %2.</translation>
    </message>
    <message>
        <source>Anything else in the pickle is not copied.</source>
        <translation>Was das Pickle sonst enthält, wird nicht übernommen.</translation>
    </message>
    <message>
        <source>Keras packed the model into %1 with backslashes in the file names: %2. Unpickling does not treat them as folder separators, so it finds the graph but not the weights, on any system. No values are lost.</source>
        <translation>Keras hat das Modell unter Namen mit Backslash in %1 gepackt: %2. Das Unpickling hält jeden davon für einen einfachen Namen und findet daher auf jedem System den Graphen, aber nicht die Gewichte. Kein Wert ist verloren.</translation>
    </message>
    <message>
        <source>%1 is a pickle, which is guaranteed to load only in the Keras release that wrote it.</source>
        <translation>%1 ist ein Pickle, das nur das Keras zuverlässig lädt, von dem es stammt.</translation>
    </message>
    <message>
        <source>%1 has the model in a folder, where load_model() does not look.</source>
        <translation>%1 hat das Modell in einem Ordner, in dem load_model() nicht sucht.</translation>
    </message>
</context>
<context>
    <name>parse</name>
    <message>
        <source>A file is corrupt</source>
        <translation>Eine Datei ist beschädigt</translation>
    </message>
    <message>
        <source>Fetch the file again from its source. If it keeps happening, look for two programs that write the same path, or for a failing disk.</source>
        <translation>Holen Sie die Datei erneut von ihrer Quelle. Passiert das öfter, suchen Sie nach zwei Programmen, die in denselben Pfad schreiben, oder nach einem defekten Datenträger.</translation>
    </message>
    <message>
        <source>A text file has a syntax error</source>
        <translation>Eine Textdatei hat einen Syntaxfehler</translation>
    </message>
    <message>
        <source>Renaming does not convert a file. To make a SavedModel, import the graph, choose its inputs and outputs, and export it with a signature.</source>
        <translation>Umbenennen konvertiert eine Datei nicht. Um ein SavedModel zu erstellen, importieren Sie den Graphen, wählen Sie seine Ein- und Ausgaben und exportieren Sie ihn mit einer Signatur.</translation>
    </message>
    <message>
        <source>%1 tensor could still be read from it.</source>
        <translation>%1 Tensor ließ sich noch daraus lesen.</translation>
    </message>
    <message>
        <source>%1 tensors could still be read from it.</source>
        <translation>%1 Tensoren ließen sich noch daraus lesen.</translation>
    </message>
    <message>
        <source>%1 node could still be read from it.</source>
        <translation>%1 Knoten ließ sich noch daraus lesen.</translation>
    </message>
    <message>
        <source>%1 nodes could still be read from it.</source>
        <translation>%1 Knoten ließen sich noch daraus lesen.</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4.</source>
        <translation>%1, Zeile %2, Spalte %3: %4.</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>In %1: %2.</translation>
    </message>
    <message>
        <source>%1 ends at byte %2, and %3.</source>
        <translation>%1 endet bei Byte %2: %3.</translation>
    </message>
    <message>
        <source>In %1, at byte %2, %3.</source>
        <translation>In %1, bei Byte %2: %3.</translation>
    </message>
    <message>
        <source>%2 ends at byte %3, inside a field that starts at byte %4. At least %1 byte is missing.</source>
        <translation>%2 endet bei Byte %3, mitten in einem Feld, das bei Byte %4 beginnt. Es fehlt mindestens %1 Byte.</translation>
    </message>
    <message>
        <source>%2 ends at byte %3, inside a field that starts at byte %4. At least %1 bytes are missing.</source>
        <translation>%2 endet bei Byte %3, mitten in einem Feld, das bei Byte %4 beginnt. Es fehlen mindestens %1 Bytes.</translation>
    </message>
    <message>
        <source>In %1, the table block at byte %2 does not match its checksum.</source>
        <translation>In %1 passt der Tabellenblock bei Byte %2 nicht zu seiner Prüfsumme.</translation>
    </message>
    <message>
        <source>%1 nests its messages more than %2 levels deep, which is protobuf&apos;s limit.</source>
        <translation>%1 verschachtelt Nachrichten mehr als %2 Ebenen tief, was die Grenze von Protobuf ist.</translation>
    </message>
    <message>
        <source>The shape of %1 has more than %2 dimensions, which is TensorFlow&apos;s limit.</source>
        <translation>Die Form von %1 hat mehr als %2 Dimensionen, was die Grenze von TensorFlow ist.</translation>
    </message>
    <message>
        <source>Save it with fewer dimensions.</source>
        <translation>Speichern Sie den Tensor mit weniger Dimensionen.</translation>
    </message>
    <message>
        <source>A file is truncated</source>
        <translation>Eine Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>Copy or download it again, and compare the sizes. In code, write to a temporary name and rename the file when it is complete.</source>
        <translation>Kopieren Sie sie erneut oder laden Sie sie neu herunter, und vergleichen Sie die Größen. Schreiben Sie im Code unter einem temporären Namen und benennen Sie die Datei um, sobald sie vollständig ist.</translation>
    </message>
    <message>
        <source>Correct the text at that position. Inside quotes, a backslash must be doubled.</source>
        <translation>Korrigieren Sie den Text an dieser Stelle. In Anführungszeichen muss ein Backslash verdoppelt werden.</translation>
    </message>
    <message>
        <source>A file exceeds a limit</source>
        <translation>Eine Datei überschreitet eine Grenze</translation>
    </message>
    <message>
        <source>No real model comes near this limit. The file is damaged, or was crafted to exhaust memory.</source>
        <translation>Kein echtes Modell kommt dem nahe. Die Datei ist beschädigt oder wurde gebaut, um den Arbeitsspeicher zu erschöpfen.</translation>
    </message>
    <message>
        <source>A file contains the wrong kind of protobuf message</source>
        <translation>Eine Datei enthält die falsche Art von Protobuf-Message</translation>
    </message>
    <message>
        <source>The field at that position is %1.</source>
        <translation>Das Feld dort ist %1.</translation>
    </message>
    <message>
        <source>The file ends inside a message, so it is probably truncated.</source>
        <translation>Die Datei endet mitten in einer Message und ist daher wohl abgeschnitten.</translation>
    </message>
    <message>
        <source>%1 ends at byte %2, before its footer. The missing size is not recorded.</source>
        <translation>%1 endet bei Byte %2, vor dem abschließenden Footer. Wie viel fehlt, ist nicht vermerkt.</translation>
    </message>
    <message>
        <source>Look for attributes with deeply nested functions or lists.</source>
        <translation>Suchen Sie nach Attributen, die Funktionen oder Listen ineinander enthalten.</translation>
    </message>
    <message>
        <source>%1 does not match the zip&apos;s checksum. There is no way to tell which weights have changed.</source>
        <translation>%1 passt nicht zur Prüfsumme im Zip-Archiv. Welche Gewichte sich verändert haben, lässt sich nicht feststellen.</translation>
    </message>
    <message>
        <source>The stored values of %1 do not match their type and shape.</source>
        <translation>Die Werte von %1 sind nicht so gespeichert, wie Typ und Form es angeben.</translation>
    </message>
    <message>
        <source>%1 contains more than %2, which is Savelens&apos;s limit.</source>
        <translation>%1 enthält mehr als %2. Mehr liest Savelens nicht.</translation>
    </message>
    <message>
        <source>%1 should contain a meta graph, but contains a %2.</source>
        <translation>%1 sollte einen Metagraphen enthalten. Tatsächlicher Inhalt: %2.</translation>
    </message>
    <message>
        <source>%1 should contain a SavedModel, with tags and signatures, but contains %2.</source>
        <translation>%1 sollte ein SavedModel mit Tags und Signaturen enthalten. Tatsächlicher Inhalt: %2.</translation>
    </message>
</context>
<context>
    <name>placement</name>
    <message>
        <source>A device name is malformed</source>
        <translation>Ein Gerätename ist ungültig</translation>
    </message>
    <message>
        <source>Nodes are pinned to another machine</source>
        <translation>Knoten sind an einen anderen Rechner gebunden</translation>
    </message>
    <message>
        <source>Export from a graph that was built without the cluster&apos;s device setter, or pass clear_devices=True when you export or import it.</source>
        <translation>Exportieren Sie aus einem Graphen, der ohne den Device-Setter des Clusters gebaut wurde, oder übergeben Sie beim Export oder Import clear_devices=True.</translation>
    </message>
    <message>
        <source>Pass clear_devices=True when you export or import the graph, or build it for export outside the tf.device block.</source>
        <translation>Übergeben Sie beim Export oder Import des Graphen clear_devices=True, oder bauen Sie ihn für den Export außerhalb des tf.device-Blocks.</translation>
    </message>
    <message>
        <source>Nodes cannot run on their device</source>
        <translation>Knoten können auf ihrem Gerät nicht laufen</translation>
    </message>
    <message>
        <source>Create these ops outside the tf.device block, or give them a type that the device supports. Strings, tables and int32 variables belong on the CPU.</source>
        <translation>Erzeugen Sie diese Ops außerhalb des tf.device-Blocks oder geben Sie ihnen einen Typ, den das Gerät unterstützt. Strings, Tabellen und int32-Variablen gehören auf die CPU.</translation>
    </message>
    <message>
        <source>The C++ loader and a Session place these nodes; tf.saved_model.load does not, and accepts the model.</source>
        <translation>Der C++-Loader und eine Session platzieren diese Knoten; tf.saved_model.load tut das nicht und akzeptiert das Modell.</translation>
    </message>
    <message>
        <source>Create the Saver after the model, outside the tf.device block.</source>
        <translation>Erzeugen Sie den Saver nach dem Modell, außerhalb des tf.device-Blocks.</translation>
    </message>
    <message>
        <source>Load it on a machine that has such a device, or build the model from ops and types that this one can run.</source>
        <translation>Laden Sie das Modell auf einem Rechner mit einem solchen Gerät, oder bauen Sie es aus Ops und Typen, die dieser Rechner ausführen kann.</translation>
    </message>
    <message>
        <source>This is in the graph tagged [%1].</source>
        <translation>Das liegt im Graphen mit den Tags [%1].</translation>
    </message>
    <message>
        <source>Inside a function this fails only after tf.config.set_soft_device_placement(False).</source>
        <translation>In einer Funktion schlägt das nur nach tf.config.set_soft_device_placement(False) fehl.</translation>
    </message>
    <message>
        <source>allow_soft_placement=True would hide this.</source>
        <translation>allow_soft_placement=True würde das verdecken.</translation>
    </message>
    <message>
        <source>Soft placement does not help.</source>
        <translation>Soft Placement hilft nicht.</translation>
    </message>
    <message>
        <source>The target machine has one CPU device and %1.</source>
        <translation>Der Zielrechner hat ein CPU-Gerät und %1.</translation>
    </message>
    <message>
        <source>This machine has one CPU device and %1.</source>
        <translation>Dieser Rechner hat ein CPU-Gerät und %1.</translation>
    </message>
    <message>
        <source>%1, by a reference edge to %2</source>
        <translation>%1, über eine Referenzkante zu %2</translation>
    </message>
    <message>
        <source>%1, by a resource edge to %2</source>
        <translation>%1, über eine Ressourcenkante zu %2</translation>
    </message>
    <message>
        <source>%1, by a dataset edge to %2</source>
        <translation>%1, über eine Dataset-Kante zu %2</translation>
    </message>
    <message>
        <source>%1, by a _class attribute to %2</source>
        <translation>%1, über ein _class-Attribut zu %2</translation>
    </message>
    <message>
        <source>%1, and on to %2</source>
        <translation>%1 und weiter zu %2</translation>
    </message>
    <message>
        <source>%1 runs only on a CPU, but must share a device with %2, which runs only on a GPU.</source>
        <translation>%1 läuft nur auf einer CPU, muss aber auf demselben Gerät liegen wie der Knoten %2, der nur auf einer GPU läuft.</translation>
    </message>
    <message>
        <source>Let TensorFlow choose the device of %1 node.</source>
        <translation>TensorFlow das Gerät für %1 Knoten wählen lassen.</translation>
    </message>
    <message>
        <source>Let TensorFlow choose the device of %1 nodes.</source>
        <translation>TensorFlow das Gerät für %1 Knoten wählen lassen.</translation>
    </message>
    <message>
        <source>Move %1 node to %2.</source>
        <translation>%1 Knoten auf %2 verschieben.</translation>
    </message>
    <message>
        <source>Move %1 nodes to %2.</source>
        <translation>%1 Knoten auf %2 verschieben.</translation>
    </message>
    <message>
        <source>Drop the _class attribute of %1 node.</source>
        <translation>Das _class-Attribut von %1 Knoten entfernen.</translation>
    </message>
    <message>
        <source>Drop the _class attribute of %1 nodes.</source>
        <translation>Das _class-Attribut von %1 Knoten entfernen.</translation>
    </message>
    <message>
        <source>This leaves %1 other pinned node as it is.</source>
        <translation>%1 anderer gebundener Knoten bleibt dabei unverändert.</translation>
    </message>
    <message>
        <source>This leaves %1 other pinned nodes as they are.</source>
        <translation>%1 andere gebundene Knoten bleiben dabei unverändert.</translation>
    </message>
    <message>
        <source>Write device names in full, as “/device:GPU:0”. Python corrects some other spellings, but C++ loaders do not.</source>
        <translation>Schreiben Sie Geräte vollständig, etwa „/device:GPU:0“. Python korrigiert manche andere Schreibweise, aber kein Lader in C++ tut das.</translation>
    </message>
    <message>
        <source>Nodes are pinned to a device that does not exist</source>
        <translation>Knoten sind an ein Gerät gebunden, das es nicht gibt</translation>
    </message>
    <message>
        <source>Colocated nodes have no device in common</source>
        <translation>Kolozierte Knoten haben kein gemeinsames Gerät</translation>
    </message>
    <message>
        <source>Put each variable on a device that can run all the ops that update it, and move the op out of the colocate_with block.</source>
        <translation>Legen Sie eine Variable auf ein Gerät, auf dem alles laufen kann, was sie aktualisiert, und nehmen Sie die Op aus dem colocate_with-Block.</translation>
    </message>
    <message>
        <source>Python corrects it on import, so only C++ loaders such as TensorFlow Serving fail.</source>
        <translation>Python korrigiert ihn beim Import, daher scheitern nur Lader in C++, etwa TensorFlow Serving.</translation>
    </message>
    <message>
        <source>This is inside a function, so the model loads but fails when the function is called, even with soft placement.</source>
        <translation>Das liegt in einer Funktion. Das Modell lässt sich daher laden und scheitert bei ihrem Aufruf, auch mit Soft Placement.</translation>
    </message>
    <message>
        <source>So the model would fail even on a machine that has the device.</source>
        <translation>Auch ein Rechner, der das Gerät hat, würde das Modell also ablehnen.</translation>
    </message>
    <message>
        <source>Drop the requests for the missing device. This also fixes the nodes that could not run on it.</source>
        <translation>Die Angaben des fehlenden Geräts entfernen, was die Knoten freigibt, die dort nicht laufen könnten.</translation>
    </message>
    <message>
        <source>The GPUs of this machine cannot be counted, so one is assumed. Specify the number of GPUs to be sure.</source>
        <translation>Die GPUs dieses Rechners lassen sich nicht zählen, daher wird eine angenommen. Geben Sie ihre Zahl an, um sicherzugehen.</translation>
    </message>
    <message>
        <source>The colocation chain runs from %1.</source>
        <translation>Die Kolokationskette führt von %1.</translation>
    </message>
    <message>
        <source>%1 must share a device with %2, which requests %3, but that device has no kernel for %4.</source>
        <translation>%1 muss auf demselben Gerät liegen wie %2. Dieser Knoten verlangt %3, und dort gibt es keinen Kernel für %4.</translation>
    </message>
    <message>
        <source>%1 requests %2, but must share a device with %3, which requests %4.</source>
        <translation>%1 verlangt %2, muss aber auf demselben Gerät liegen wie der Knoten %3, der %4 verlangt.</translation>
    </message>
    <message>
        <source>%1 more node has a similar constraint.</source>
        <translation>%1 weiterer Knoten ist ebenso gekoppelt.</translation>
    </message>
    <message>
        <source>%1 more nodes have a similar constraint.</source>
        <translation>%1 weitere Knoten sind ebenso gekoppelt.</translation>
    </message>
    <message>
        <source>%1 requests %2.</source>
        <translation>%1 verlangt %2.</translation>
    </message>
    <message>
        <source>%1 request %2.</source>
        <translation>%1 verlangen %2.</translation>
    </message>
    <message>
        <source>Python&apos;s importer does not accept that device name.</source>
        <translation>Der Python-Importer erkennt das nicht als Gerätenamen.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s C++ code does not accept that device name.</source>
        <translation>Der C++-Code von TensorFlow erkennt das nicht als Gerätenamen.</translation>
    </message>
    <message>
        <source>A standalone machine has only /job:localhost/replica:0/task:0.</source>
        <translation>Ein einzelner Rechner hat nur /job:localhost/replica:0/task:0.</translation>
    </message>
    <message>
        <source>TensorFlow %1 has no kernel for %2 on that device.</source>
        <translation>TensorFlow %1 hat dort keinen Kernel für %2.</translation>
    </message>
    <message>
        <source>On these devices, TensorFlow %1 has no kernel for %2, used by %3.</source>
        <translation>Auf diesen Geräten hat TensorFlow %1 keinen Kernel für %2, verwendet von %3.</translation>
    </message>
    <message>
        <source>The other device changes fix this too.</source>
        <translation>Die anderen Geräteänderungen beheben auch dies.</translation>
    </message>
    <message>
        <source>A node is colocated with one that is not in the graph</source>
        <translation>Ein Knoten ist an einen gebunden, der nicht im Graphen ist</translation>
    </message>
    <message>
        <source>A script that removes a node must also remove it from the _class attributes of the others.</source>
        <translation>Ein Skript, das einen Knoten entfernt, muss ihn auch aus den _class-Attributen der anderen entfernen.</translation>
    </message>
    <message>
        <source>%1, across the edge of a function to %2</source>
        <translation>%1, über die Grenze einer Funktion zu %2</translation>
    </message>
    <message>
        <source>The _class attribute of %1 asks for the device of %2, which is not in the graph. Python&apos;s importer rejects that.</source>
        <translation>Das _class-Attribut von %1 verlangt das Gerät von %2, das nicht im Graphen ist. Pythons Importer lehnt das ab.</translation>
    </message>
</context>
<context>
    <name>process</name>
    <message>
        <source>It exited with status %1.</source>
        <translation>Der Prozess endete mit Status %1.</translation>
    </message>
    <message>
        <source>It could not be started: %1.</source>
        <translation>Der Prozess ließ sich nicht starten: %1.</translation>
    </message>
    <message>
        <source>It was stopped at the time limit of %1 s.</source>
        <translation>Der Prozess wurde beim Zeitlimit von %1 s beendet.</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>Der Prozess wurde abgebrochen.</translation>
    </message>
    <message>
        <source>It last printed: %1</source>
        <translation>Seine letzte Ausgabe: %1</translation>
    </message>
    <message>
        <source>It was killed by signal %1 (%2), which the system sends when memory runs out.</source>
        <translation>Der Prozess wurde durch Signal %1 (%2) beendet, das das System bei Speichermangel sendet.</translation>
    </message>
    <message>
        <source>It was killed by signal %1 (%2).</source>
        <translation>Der Prozess wurde durch Signal %1 (%2) beendet.</translation>
    </message>
    <message>
        <source>It crashed with the code %1.</source>
        <translation>Der Prozess ist mit dem Code %1 abgestürzt.</translation>
    </message>
</context>
<context>
    <name>reasons</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No such folder</source>
        <translation>Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>No such object</source>
        <translation>Objekt nicht gefunden</translation>
    </message>
    <message>
        <source>%1 holds no token</source>
        <translation>%1 enthält kein Token</translation>
    </message>
    <message>
        <source>the metadata server</source>
        <translation>Metadatenserver</translation>
    </message>
    <message>
        <source>%1 holds neither a user&apos;s credentials nor a service account&apos;s key</source>
        <translation>%1 enthält weder die Anmeldedaten eines Nutzers noch den Schlüssel eines Dienstkontos</translation>
    </message>
    <message>
        <source>the gcloud command</source>
        <translation>gcloud-Befehl</translation>
    </message>
    <message>
        <source>%1 changed while it was being sent</source>
        <translation>%1 hat sich während des Sendens geändert</translation>
    </message>
    <message>
        <source>%1 could not be read</source>
        <translation>%1 ließ sich nicht lesen</translation>
    </message>
    <message>
        <source>%1 changed while it was being read</source>
        <translation>%1 hat sich während des Lesens geändert</translation>
    </message>
    <message>
        <source>Not a regular file</source>
        <translation>Keine reguläre Datei</translation>
    </message>
    <message>
        <source>Not a local path</source>
        <translation>Kein lokaler Pfad</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>die Datei ist durch ein Passwort geschützt</translation>
    </message>
    <message>
        <source>unreadable data</source>
        <translation>unlesbare Daten</translation>
    </message>
    <message>
        <source>unreadable header</source>
        <translation>unlesbarer Dateikopf</translation>
    </message>
    <message>
        <source>the opcode before byte %1 does not fit the pickle&apos;s stack</source>
        <translation>der Opcode vor Byte %1 passt nicht zum Stack des Pickles</translation>
    </message>
    <message>
        <source>%1 changed while it was being copied</source>
        <translation>%1 hat sich während des Kopierens geändert</translation>
    </message>
    <message>
        <source>the copy lacks variables of the original</source>
        <translation>der Kopie fehlen Variablen des Originals</translation>
    </message>
    <message>
        <source>the copy failed its check with %1</source>
        <translation>die Kopie hat ihre Prüfung nicht bestanden (%1)</translation>
    </message>
    <message>
        <source>its values are missing</source>
        <translation>die Werte fehlen</translation>
    </message>
    <message>
        <source>its values are damaged</source>
        <translation>die Werte sind beschädigt</translation>
    </message>
    <message>
        <source>its values do not fit %1</source>
        <translation>die Werte passen nicht in %1</translation>
    </message>
    <message>
        <source>with no credentials, since %1</source>
        <translation>ohne Anmeldedaten, denn %1</translation>
    </message>
    <message>
        <source>with no credentials</source>
        <translation>ohne Anmeldedaten</translation>
    </message>
    <message>
        <source>with the credentials from %1</source>
        <translation>mit den Anmeldedaten aus dieser Quelle: %1</translation>
    </message>
    <message>
        <source>%1 is of the type %2, which needs the gcloud command</source>
        <translation>%1 hat den Typ %2, für den der Befehl gcloud nötig ist</translation>
    </message>
    <message>
        <source>“gcloud auth application-default print-access-token” gave no token for %1</source>
        <translation>„gcloud auth application-default print-access-token“ lieferte kein Token für %1</translation>
    </message>
    <message>
        <source>No temporary file could be written in %1 (%2). Make room there, or set TMPDIR to another folder.</source>
        <translation>In %1 ließ sich keine temporäre Datei schreiben (%2). Schaffen Sie dort Platz oder setzen Sie TMPDIR auf einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 values on a pickle&apos;s stack</source>
        <translation>%1 Werte auf dem Stapel eines Pickles</translation>
    </message>
    <message>
        <source>a part claims a size of %1</source>
        <translation>ein Teil gibt %1 als Größe an</translation>
    </message>
    <message>
        <source>it shrank or had a read error while it was being read</source>
        <translation>die Datei wurde während des Lesens kürzer oder unlesbar</translation>
    </message>
    <message>
        <source>%1 levels of nested containers</source>
        <translation>%1 Ebenen verschachtelter Container</translation>
    </message>
    <message>
        <source>It is stored with Content-Encoding: gzip. Download it with “gcloud storage cp”, which decompresses it</source>
        <translation>Es ist mit Content-Encoding: gzip gespeichert. Laden Sie es mit „gcloud storage cp“ herunter, das es entpackt</translation>
    </message>
    <message>
        <source>unexpected response</source>
        <translation>unerwartete Antwort</translation>
    </message>
    <message>
        <source>this is a Requester Pays bucket; set GOOGLE_CLOUD_QUOTA_PROJECT to the project to bill</source>
        <translation>dies ist ein Requester-Pays-Bucket; setzen Sie GOOGLE_CLOUD_QUOTA_PROJECT auf das Projekt, das belastet werden soll</translation>
    </message>
    <message>
        <source>the listing never ends</source>
        <translation>die Auflistung endet nie</translation>
    </message>
    <message>
        <source>could not get a token for %1: %2</source>
        <translation>für %1 war kein Token zu erhalten: %2</translation>
    </message>
    <message>
        <source>Google returned no token for %1: %2</source>
        <translation>Google hat für %1 kein Token ausgestellt: %2</translation>
    </message>
    <message>
        <source>the checksum of %1 did not match after the upload</source>
        <translation>%1 kam mit einer anderen Prüfsumme an</translation>
    </message>
    <message>
        <source>the server did not start an upload</source>
        <translation>der Server hat keinen Upload begonnen</translation>
    </message>
    <message>
        <source>the server keeps losing the upload session</source>
        <translation>der Server verwirft den Upload immer wieder</translation>
    </message>
    <message>
        <source>It uses a compression method that libarchive does not support (%1), which Windows uses for large files. Unpack it with unzip or 7-Zip, and open the result.</source>
        <translation>Die Datei ist mit einem Verfahren komprimiert, das libarchive fehlt (%1), wie Windows es bei großen Dateien tut. Entpacken Sie sie mit unzip oder 7-Zip und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>byte %1 is not a pickle opcode</source>
        <translation>Byte %1 ist kein Pickle-Opcode</translation>
    </message>
    <message>
        <source>The name points outside the folder</source>
        <translation>Der Name führt aus dem Ordner hinaus</translation>
    </message>
    <message>
        <source>the record at byte %1 does not match its checksum</source>
        <translation>der Datensatz bei Byte %1 passt nicht zu seiner Prüfsumme</translation>
    </message>
    <message>
        <source>no constant can have its type</source>
        <translation>keine Konstante kann diesen Typ haben</translation>
    </message>
    <message>
        <source>Savelens cannot draw from its initializer, %1</source>
        <translation>Savelens kann nicht aus seinem Initialisierer ziehen, %1</translation>
    </message>
    <message>
        <source>its shape is not known</source>
        <translation>seine Form ist unbekannt</translation>
    </message>
    <message>
        <source>it has more than %1 values to draw</source>
        <translation>es wären mehr als %1 Werte zu ziehen</translation>
    </message>
    <message>
        <source>Another program has locked it</source>
        <translation>Ein anderes Programm hat die Datei gesperrt</translation>
    </message>
    <message>
        <source>It is a batch file. Name the .exe that it starts</source>
        <translation>Es ist eine Batchdatei. Geben Sie die .exe an, die sie startet</translation>
    </message>
    <message>
        <source>This system allows no file to be called “%1”</source>
        <translation>Auf diesem System darf keine Datei „%1“ heißen</translation>
    </message>
    <message>
        <source>This disk cannot tell “%1” from another name in the copy</source>
        <translation>Dieser Datenträger kann „%1“ nicht von einem anderen Namen in der Kopie unterscheiden</translation>
    </message>
    <message>
        <source>%1 gave no access key with its secret</source>
        <translation>%1: kein Zugriffsschlüssel samt geheimem Schlüssel</translation>
    </message>
    <message>
        <source>AWS&apos;s files have no profile called “%1”</source>
        <translation>die Dateien von AWS enthalten kein Profil namens „%1“</translation>
    </message>
    <message>
        <source>the environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>the profile “%1”</source>
        <translation>Profil „%1“</translation>
    </message>
    <message>
        <source>the profile “%1” needs the aws command</source>
        <translation>das Profil „%1“ braucht den Befehl aws</translation>
    </message>
    <message>
        <source>“%1” is not a region</source>
        <translation>„%1“ ist keine Region</translation>
    </message>
</context>
<context>
    <name>repair</name>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The upload to %1 did not finish.</source>
        <translation>Der Upload nach %1 wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>The repaired %1 cannot be written as text.</source>
        <translation>Die reparierte Datei %1 lässt sich nicht als Text schreiben.</translation>
    </message>
    <message>
        <source>%1 is inside the model, which Savelens never changes. Choose a folder outside it.</source>
        <translation>%1 liegt im Modell, und das ändert Savelens nie. Wählen Sie einen Ordner außerhalb.</translation>
    </message>
    <message>
        <source>“%1” cannot replace “%2”: %3</source>
        <translation>„%1“ kann „%2“ nicht ersetzen: %3</translation>
    </message>
    <message>
        <source>%1 is being paired with the other model, so it cannot be renamed too.</source>
        <translation>%1 wird dem anderen Modell zugeordnet und kann daher nicht auch umbenannt werden.</translation>
    </message>
    <message>
        <source>%1 and %2 would both be called %3.</source>
        <translation>%1 und %2 würden beide %3 heißen.</translation>
    </message>
    <message>
        <source>No variable would be left.</source>
        <translation>Es bliebe keine Variable übrig.</translation>
    </message>
    <message>
        <source>%1 has no saved variables that can be read in full.</source>
        <translation>%1 hat keine gespeicherten Variablen, die sich vollständig lesen lassen.</translation>
    </message>
    <message>
        <source>A pairing needs a model to restore into.</source>
        <translation>Eine Zuordnung braucht ein Zielmodell.</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>kopiert</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>rewritten</source>
        <translation>umgeschrieben</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Rename %1 key: %2.</source>
        <translation>%1 Schlüssel umbenennen: %2.</translation>
    </message>
    <message>
        <source>Rename %1 keys: %2.</source>
        <translation>%1 Schlüssel umbenennen: %2.</translation>
    </message>
    <message>
        <source>Drop %1 key: %2.</source>
        <translation>%1 Schlüssel entfernen: %2.</translation>
    </message>
    <message>
        <source>Drop %1 keys: %2.</source>
        <translation>%1 Schlüssel entfernen: %2.</translation>
    </message>
    <message>
        <source>Drop %1 key of optimizer state: %2.</source>
        <translation>%1 Schlüssel mit Optimizer-Zustand entfernen: %2.</translation>
    </message>
    <message>
        <source>Drop %1 keys of optimizer state: %2.</source>
        <translation>%1 Schlüssel mit Optimizer-Zustand entfernen: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The copy&apos;s graph is that of %1.</source>
        <translation>Die Kopie erhält den Graphen von %1.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>The edited graph of %1 cannot be read back.</source>
        <translation>Der bearbeitete Graph von %1 lässt sich nicht wieder einlesen.</translation>
    </message>
    <message>
        <source>Savelens cannot write this format: %1.</source>
        <translation>Savelens kann dieses Format nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Two of these changes contradict each other at %1. Leave one of them out.</source>
        <translation>Zwei dieser Änderungen widersprechen sich bei %1. Lassen Sie eine davon weg.</translation>
    </message>
    <message>
        <source>“%1” is not a valid regular expression: %2.</source>
        <translation>„%1“ ist kein gültiger regulärer Ausdruck: %2.</translation>
    </message>
    <message>
        <source>Savelens cannot tell whether this export wrote %1, so nothing was removed.</source>
        <translation>Ob dieser Export %1 geschrieben hat, lässt sich nicht feststellen, daher wurde nichts entfernt.</translation>
    </message>
    <message>
        <source>These parts of the copy were left behind: %1.</source>
        <translation>Diese Teile der Kopie bleiben zurück: %1.</translation>
    </message>
    <message>
        <source>%1 has the shape %2, but %3 needs %4.</source>
        <translation>%1 hat die Form %2, doch %3 erwartet %4.</translation>
    </message>
    <message>
        <source>%1 would be renamed to “%2”, which is not a valid name.</source>
        <translation>%1 würde „%2“ heißen, und das ist kein gültiger Name.</translation>
    </message>
    <message>
        <source>%1 cannot be renamed to %2, because that is the name of the object that contains %3.</source>
        <translation>%1 kann nicht %2 heißen, denn das ist das Objekt, das %3 enthält.</translation>
    </message>
    <message>
        <source>Savelens can rewrite the keys of checkpoints, but not of this format: %1.</source>
        <translation>Savelens kann die Schlüssel von Checkpoints umschreiben, aber nicht die dieses Formats: %1.</translation>
    </message>
    <message>
        <source>Pair %1 key as you chose, overriding any proposal: %2.</source>
        <translation>%1 Schlüssel nach Ihrer Wahl statt nach Vorschlag zuordnen: %2.</translation>
    </message>
    <message>
        <source>Pair %1 keys as you chose, overriding any proposal: %2.</source>
        <translation>%1 Schlüssel nach Ihrer Wahl statt nach Vorschlag zuordnen: %2.</translation>
    </message>
    <message>
        <source>The previous %1 is kept under replaced/.</source>
        <translation>Was bisher %1 hieß, bleibt unter replaced/ erhalten.</translation>
    </message>
    <message>
        <source>The optimizer stores its slots by index, so they are left unchanged. If the layers will change, strip the optimizer&apos;s state too.</source>
        <translation>Der Optimizer führt seine Slots nach Nummern, daher bleiben sie. Entfernen Sie auch seinen Zustand, wenn sich die Layer ändern sollen.</translation>
    </message>
    <message>
        <source>%1 cannot be listed (%2), so a copy would be incomplete.</source>
        <translation>%1 lässt sich nicht auflisten (%2), daher wäre eine Kopie unvollständig.</translation>
    </message>
    <message>
        <source>Clear all devices, including those in functions, so that TensorFlow chooses them.</source>
        <translation>Alle Geräteangaben entfernen, auch in Funktionen, sodass TensorFlow alle Geräte wählt.</translation>
    </message>
    <message>
        <source>TensorFlow would read %1 as a glob pattern and not find the copy. Choose a path without [ ] or \.</source>
        <translation>TensorFlow würde %1 als Glob-Muster lesen und die Kopie nicht finden. Wählen Sie einen Pfad ohne [ ] und \.</translation>
    </message>
    <message>
        <source>Not applied, because the copy lacks the original&apos;s graph: %1.</source>
        <translation>Nicht angewendet, da die Kopie den Graphen des Originals nicht enthält: %1.</translation>
    </message>
    <message>
        <source>The graph is changed to restore the new keys; its variables keep their names.</source>
        <translation>Der Graph wird so geändert, dass er die neuen Schlüssel wiederherstellt; seine Variablen behalten ihre Namen.</translation>
    </message>
    <message>
        <source>The copy is a checkpoint without the graph, which still asks for the old keys.</source>
        <translation>Die Kopie ist ein Checkpoint ohne den Graphen, der weiterhin die alten Schlüssel verlangt.</translation>
    </message>
    <message>
        <source>Constants left to move after the other changes: %1.</source>
        <translation>Nach den übrigen Änderungen noch zu verschiebende Konstanten: %1.</translation>
    </message>
    <message>
        <source>A damaged model is not converted.</source>
        <translation>Ein beschädigtes Modell wird nicht umgewandelt.</translation>
    </message>
    <message>
        <source>Keys and devices cannot be changed while the model is converted.</source>
        <translation>Schlüssel und Geräte lassen sich nicht ändern, während das Modell umgewandelt wird.</translation>
    </message>
    <message>
        <source>Write the model as %1 for %2.</source>
        <translation>Das Modell als %1 für %2 schreiben.</translation>
    </message>
    <message>
        <source>A new key would take the place of an object that holds other variables, and no restore would find those. Choose another name.</source>
        <translation>Ein neuer Schlüssel träte an die Stelle eines Objekts mit anderen Variablen, die dann keine Wiederherstellung mehr fände. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Constants can move only if the copy keeps its graph, and the graph cannot be adapted to these key changes. Leave out one or the other.</source>
        <translation>Konstanten lassen sich nur verschieben, wenn die Kopie ihren Graphen behält, und der Graph lässt sich nicht an diese Schlüsseländerungen anpassen. Lassen Sie eines von beiden weg.</translation>
    </message>
    <message>
        <source>It cannot stay a SavedModel, because %1.</source>
        <translation>Es kann kein SavedModel bleiben: %1.</translation>
    </message>
    <message>
        <source>The copy stays a SavedModel, whose objects follow the keys.</source>
        <translation>Die Kopie bleibt ein SavedModel, dessen Objekte den Schlüsseln folgen.</translation>
    </message>
    <message>
        <source>The copy is a checkpoint.</source>
        <translation>Die Kopie ist ein Checkpoint.</translation>
    </message>
    <message>
        <source>The keys cannot change while the object graph is lost. Repair that first, and then change the keys of the copy.</source>
        <translation>Solange der Objektgraph verloren ist, lassen sich die Schlüssel nicht ändern. Reparieren Sie zuerst das, und ändern Sie dann die Schlüssel der Kopie.</translation>
    </message>
    <message>
        <source>%1 is no plain variable</source>
        <translation>%1 ist keine einfache Variable</translation>
    </message>
    <message>
        <source>Keras would not load it without %1</source>
        <translation>Keras würde es ohne %1 nicht laden</translation>
    </message>
    <message>
        <source>its function %1 uses %2</source>
        <translation>seine Funktion %1 benutzt %2</translation>
    </message>
    <message>
        <source>its restore function cannot be changed</source>
        <translation>seine Restore-Funktion lässt sich nicht ändern</translation>
    </message>
    <message>
        <source>a new name is that of another of its attributes</source>
        <translation>ein neuer Name ist der eines anderen seiner Attribute</translation>
    </message>
    <message>
        <source>The XLA module of %1 has changed since it was read.</source>
        <translation>Das XLA-Modul von %1 hat sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>Cut out %1 node that initializes or updates a variable: %2.</source>
        <translation>%1 Knoten herausschneiden, der eine Variable initialisiert oder aktualisiert: %2.</translation>
    </message>
    <message>
        <source>Cut out %1 nodes that initialize or update variables: %2.</source>
        <translation>%1 Knoten herausschneiden, die Variablen initialisieren oder aktualisieren: %2.</translation>
    </message>
    <message>
        <source>The name %1 is reserved for loaders.</source>
        <translation>Der Name %1 ist für Loader reserviert.</translation>
    </message>
    <message>
        <source>Two signatures would be called %1.</source>
        <translation>Zwei Signaturen hießen dann %1.</translation>
    </message>
    <message>
        <source>%1 has no signature %2.</source>
        <translation>%1 hat keine Signatur %2.</translation>
    </message>
    <message>
        <source>Drop the signature %1.</source>
        <translation>Die Signatur %1 entfernen.</translation>
    </message>
    <message>
        <source>Rename the signature %1 to %2.</source>
        <translation>Die Signatur %1 in %2 umbenennen.</translation>
    </message>
    <message>
        <source>Values are not taken from a damaged model.</source>
        <translation>Aus einem beschädigten Modell werden keine Werte übernommen.</translation>
    </message>
    <message>
        <source>%1 is damaged. Open it to see how.</source>
        <translation>%1 ist beschädigt. Öffnen Sie es, um zu sehen, wie.</translation>
    </message>
    <message>
        <source>The copy is the other model, so only its values can be chosen. Change the rest in the copy.</source>
        <translation>Die Kopie ist das andere Modell, daher lassen sich nur ihre Werte wählen. Ändern Sie den Rest in der Kopie.</translation>
    </message>
    <message>
        <source>%1 has no step %2.</source>
        <translation>%1 hat keinen Schritt %2.</translation>
    </message>
    <message>
        <source>%1 has other keys than the open step. Open it, and export from there.</source>
        <translation>%1 hat andere Schlüssel als der geöffnete Schritt. Öffnen Sie ihn und exportieren Sie von dort.</translation>
    </message>
    <message>
        <source>Make %1 the latest step.</source>
        <translation>%1 zum neuesten Schritt machen.</translation>
    </message>
    <message>
        <source>No key or variable name matches “%1”.</source>
        <translation>Kein Schlüssel und kein Variablenname passt zu „%1“.</translation>
    </message>
    <message>
        <source>The functions of a SavedModel know %1 by that name, so only its key, %2, can be renamed.</source>
        <translation>Die Funktionen eines SavedModels kennen %1 unter diesem Namen, daher lässt sich nur sein Schlüssel %2 umbenennen.</translation>
    </message>
    <message>
        <source>Rename %1 variable: %2. Its key stays, since a restore goes by that.</source>
        <translation>%1 Variable umbenennen: %2. Ihr Schlüssel bleibt, da die Wiederherstellung sich danach richtet.</translation>
    </message>
    <message>
        <source>Rename %1 variables: %2. Their keys stay, since a restore goes by those.</source>
        <translation>%1 Variablen umbenennen: %2. Ihre Schlüssel bleiben, da die Wiederherstellung sich danach richtet.</translation>
    </message>
    <message>
        <source>Specify a new folder for the copy: on this machine, or as gs://bucket/folder or s3://bucket/folder.</source>
        <translation>Geben Sie einen neuen Ordner für die Kopie an: auf diesem Rechner oder als gs://bucket/ordner oder s3://bucket/ordner.</translation>
    </message>
    <message>
        <source>A bucket would treat the “//”, “.” or “..” in %1 as part of the name. Remove it.</source>
        <translation>Ein Bucket würde „//“, „.“ oder „..“ in %1 als Namen auffassen. Lassen Sie es weg.</translation>
    </message>
</context>
<context>
    <name>report</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Written by Savelens %1.</source>
        <translation>Erstellt mit Savelens %1.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Packed in</source>
        <translation>Verpackt in</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Erstellt mit</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>TensorFlow says:</source>
        <translation>TensorFlow meldet:</translation>
    </message>
    <message>
        <source>What to change:</source>
        <translation>Abhilfe:</translation>
    </message>
    <message>
        <source>Repair:</source>
        <translation>Reparatur:</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Matched against</source>
        <translation>Abgeglichen mit</translation>
    </message>
    <message>
        <source>Affects:</source>
        <translation>Betrifft:</translation>
    </message>
    <message>
        <source>input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
</context>
<context>
    <name>restore</name>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>verifiziert</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>key missing</source>
        <translation>Schlüssel fehlt</translation>
    </message>
    <message>
        <source>never saved</source>
        <translation>nie gespeichert</translation>
    </message>
    <message>
        <source>wrong shape</source>
        <translation>falsche Form</translation>
    </message>
    <message>
        <source>wrong type</source>
        <translation>falscher Typ</translation>
    </message>
    <message>
        <source>values missing</source>
        <translation>Werte fehlen</translation>
    </message>
    <message>
        <source>bad checksum</source>
        <translation>falsche Prüfsumme</translation>
    </message>
    <message>
        <source>does not fit its shape</source>
        <translation>passt nicht zur Form</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>Speicher voll</translation>
    </message>
    <message>
        <source>The test cannot run on a GPU.</source>
        <translation>Der Test kann nicht auf einer GPU laufen.</translation>
    </message>
    <message>
        <source>%1 has variables, but no checkpoint to restore them from. Open the checkpoint.</source>
        <translation>%1 hat Variablen, aber keinen Checkpoint, aus dem sie sich wiederherstellen ließen. Öffnen Sie den Checkpoint.</translation>
    </message>
    <message>
        <source>TensorFlow would put none of this model&apos;s tensors on a GPU.</source>
        <translation>TensorFlow würde keinen Tensor dieses Modells auf eine GPU legen.</translation>
    </message>
    <message>
        <source>The checkpoint lacks keys that the restore asks for</source>
        <translation>Dem Checkpoint fehlen Schlüssel, die die Wiederherstellung verlangt</translation>
    </message>
    <message>
        <source>Declare each variable with the type that it was saved with, and cast it afterwards.</source>
        <translation>Deklarieren Sie jede Variable mit dem Typ, mit dem sie gespeichert wurde, und casten Sie sie danach.</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s object graph</source>
        <translation>Der Objektgraph des Checkpoints</translation>
    </message>
    <message>
        <source>The graph tagged [%1]</source>
        <translation>Der Graph mit den Tags [%1]</translation>
    </message>
    <message>
        <source>The graph in %1</source>
        <translation>Der Graph in %1</translation>
    </message>
    <message>
        <source>%2 asks for %1 key that the checkpoint does not have: %3.</source>
        <translation>%2 verlangt %1 Schlüssel, den der Checkpoint nicht hat: %3.</translation>
    </message>
    <message>
        <source>%2 asks for %1 keys that the checkpoint does not have: %3.</source>
        <translation>%2 verlangt %1 Schlüssel, die der Checkpoint nicht hat: %3.</translation>
    </message>
    <message>
        <source>%1 is a weight, but the Saver leaves it out. The restore succeeds, and the variable keeps its initial value, or has none.</source>
        <translation>%1 ist ein Gewicht, doch der Saver lässt es aus. Die Wiederherstellung gelingt, und die Variable behält ihren Anfangswert oder hat keinen Wert.</translation>
    </message>
    <message>
        <source>%1 are weights, but the Saver leaves them out. The restore succeeds, and they keep their initial values, or have none.</source>
        <translation>%1 sind Gewichte, doch der Saver lässt sie aus. Die Wiederherstellung gelingt, und sie behalten ihre Anfangswerte oder haben keine Werte.</translation>
    </message>
    <message>
        <source>%1 more differs too.</source>
        <translation>%1 weiterer Tensor weicht ebenfalls ab.</translation>
    </message>
    <message>
        <source>%1 more differ too.</source>
        <translation>%1 weitere Tensoren weichen ebenfalls ab.</translation>
    </message>
    <message>
        <source>Rename %1 key: %2.</source>
        <translation>%1 Schlüssel umbenennen: %2.</translation>
    </message>
    <message>
        <source>Rename %1 keys: %2.</source>
        <translation>%1 Schlüssel umbenennen: %2.</translation>
    </message>
    <message>
        <source>Build the model with the layers that it was saved with. To load just those that have kept their names, pass by_name=True to load_weights.</source>
        <translation>Bauen Sie das Modell mit den Layern, mit denen es gespeichert wurde. Um nur die zu laden, die ihre Namen behalten haben, übergeben Sie by_name=True an load_weights.</translation>
    </message>
    <message>
        <source>The network was built twice, and only one copy was trained</source>
        <translation>Das Netz wurde zweimal gebaut, und nur eine Kopie wurde trainiert</translation>
    </message>
    <message>
        <source>Build the model once, and pass its outputs around. In a notebook, call tf.reset_default_graph() at the top of the cell that builds it.</source>
        <translation>Bauen Sie das Modell einmal und reichen Sie seine Ausgaben weiter. Rufen Sie in einem Notebook tf.reset_default_graph() am Anfang der Zelle auf, die es baut.</translation>
    </message>
    <message>
        <source>Give every variable a name of its own, and do not create variables while looping over a set or an unordered dict.</source>
        <translation>Geben Sie jeder Variablen einen eigenen Namen, und erzeugen Sie keine Variablen in einer Schleife über ein Set oder ein ungeordnetes Dict.</translation>
    </message>
    <message>
        <source>A program that builds it once gets the trained values. One that imports this graph must pick the right copy.</source>
        <translation>Ein Programm, das das Netz einmal baut, erhält die trainierten Werte. Eines, das diesen Graphen importiert, muss die richtige Kopie wählen.</translation>
    </message>
    <message>
        <source>Match the checkpoint to that program&apos;s graph to be sure.</source>
        <translation>Gleichen Sie den Checkpoint mit dem Graphen dieses Programms ab, um sicherzugehen.</translation>
    </message>
    <message>
        <source>Memory of each device</source>
        <translation>Speicher je Gerät</translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation>%1 von %2 frei</translation>
    </message>
    <message>
        <source>Needs %1 · %2</source>
        <translation>Braucht %1 · %2</translation>
    </message>
    <message>
        <source>Restored %1 · %2 before</source>
        <translation>%1 wiederhergestellt · zuvor %2</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>Host-Speicher</translation>
    </message>
    <message>
        <source>%1 · compute capability %2</source>
        <translation>%1 · Compute Capability %2</translation>
    </message>
    <message>
        <source>Cannot be used: %1</source>
        <translation>Nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>Also check in TensorFlow…</source>
        <translation>Auch in TensorFlow prüfen…</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Where to restore</source>
        <translation>Ort der Wiederherstellung</translation>
    </message>
    <message>
        <source>On all GPUs</source>
        <translation>Auf allen GPUs</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>Auf der CPU</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Looking for GPUs…</source>
        <translation>GPUs werden gesucht…</translation>
    </message>
    <message>
        <source>The test cannot run.</source>
        <translation>Der Test kann nicht laufen.</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wiederherstellung läuft…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Loading the model in TensorFlow…</source>
        <translation>Modell wird in TensorFlow geladen…</translation>
    </message>
    <message>
        <source>It is unlikely to fit.</source>
        <translation>Der Speicher reicht vermutlich nicht.</translation>
    </message>
    <message>
        <source>Start the test to see at which tensor memory runs out.</source>
        <translation>Starten Sie den Test, um zu sehen, bei welchem Tensor der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>Ready to restore on the CPU.</source>
        <translation>Bereit zur Wiederherstellung auf der CPU.</translation>
    </message>
    <message>
        <source>Ready to restore.</source>
        <translation>Bereit zur Wiederherstellung.</translation>
    </message>
    <message>
        <source>%1 tensor, %2.</source>
        <translation>%1 Tensor, %2.</translation>
    </message>
    <message>
        <source>%1 tensors, %2.</source>
        <translation>%1 Tensoren, %2.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>The test</source>
        <translation>Der Test</translation>
    </message>
    <message>
        <source>No GPU</source>
        <translation>Keine GPU</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Nachgewiesen</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>Nicht nachgewiesen</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Type and shape</source>
        <translation>Typ und Form</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>ungenutzt</translation>
    </message>
    <message>
        <source>CPU, by type</source>
        <translation>CPU, wegen Typ</translation>
    </message>
    <message>
        <source>several devices</source>
        <translation>mehrere Geräte</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>unsaved, skipped</source>
        <translation>ungespeichert, übersprungen</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>wrong variable</source>
        <translation>falsche Variable</translation>
    </message>
    <message>
        <source>Keep the graph and the checkpoint from the same save together. If variables were added or renamed since, restore with a var_list of the saved ones, and initialize the others.</source>
        <translation>Halten Sie Graph und Checkpoint eines Speichervorgangs zusammen. Wurden seither Variablen hinzugefügt oder umbenannt, stellen Sie mit einer var_list der gespeicherten wieder her und initialisieren Sie die übrigen.</translation>
    </message>
    <message>
        <source>Saved tensors and their variables have different shapes</source>
        <translation>Gespeicherte Tensoren haben andere Formen als ihre Variablen</translation>
    </message>
    <message>
        <source>Build the model with the sizes that it was trained with. To change a layer, leave its variables out of the restore and retrain them.</source>
        <translation>Bauen Sie das Modell mit den Größen, mit denen es trainiert wurde. Um einen Layer zu ändern, nehmen Sie seine Variablen von der Wiederherstellung aus und trainieren Sie sie neu.</translation>
    </message>
    <message>
        <source>Saved tensors and their variables have different types</source>
        <translation>Gespeicherte Tensoren haben andere Typen als ihre Variablen</translation>
    </message>
    <message>
        <source>Trained variables were never saved</source>
        <translation>Trainierte Variablen wurden nie gespeichert</translation>
    </message>
    <message>
        <source>Create the Saver after the whole model, since it covers only the variables that exist at that point, and do not pass a var_list that omits these. Their trained values are lost, unless another checkpoint has them.</source>
        <translation>Erzeugen Sie den Saver nach dem ganzen Modell, denn er erfasst nur die bis dahin vorhandenen Variablen, und geben Sie ihm keine var_list, die diese auslässt. Was sie gelernt haben, ist verloren, sofern kein anderer Checkpoint es enthält.</translation>
    </message>
    <message>
        <source>%1 was saved as %2, but its variable is %3.</source>
        <translation>%1 wurde als %2 gespeichert, die Variable ist aber %3.</translation>
    </message>
    <message>
        <source>%2 would fit %1, but the evidence is too weak. Pair them yourself if you know that they match.</source>
        <translation>%2 würde zu %1 passen, doch zu wenig spricht dafür. Ordnen Sie sie selbst zu, wenn Sie es wissen.</translation>
    </message>
    <message>
        <source>%2 would each fit %1, and Savelens does not guess. Pair the right one yourself if you know it.</source>
        <translation>%2 würden jeweils zu %1 passen, und Savelens rät nicht. Ordnen Sie sie selbst zu, wenn Sie es wissen.</translation>
    </message>
    <message>
        <source>Convert %1 without changing any value.</source>
        <translation>%1 konvertieren, was keinen Wert ändert.</translation>
    </message>
    <message>
        <source>TensorFlow restores this silently. The ops that use the variable then fail, or compute with the wrong shape.</source>
        <translation>TensorFlow stellt das kommentarlos wieder her. Die Ops, die die Variable verwenden, scheitern dann oder rechnen mit der falschen Form.</translation>
    </message>
    <message>
        <source>Use the optimizer of the same name from tf.keras.optimizers.legacy. Or strip the optimizer&apos;s state from the checkpoint, so that the optimizer starts from scratch.</source>
        <translation>Verwenden Sie den gleichnamigen Optimizer aus tf.keras.optimizers.legacy. Oder entfernen Sie den Optimizer-Zustand aus dem Checkpoint; dann beginnt er von vorn.</translation>
    </message>
    <message>
        <source>Variables are identified only by their creation order</source>
        <translation>Variablen sind nur an der Reihenfolge ihrer Erzeugung zu erkennen</translation>
    </message>
    <message>
        <source>Training updates %1. The graph contains a second copy of the same structure, with %2, which it never trains.</source>
        <translation>Das Training aktualisiert %1. Dieselbe Struktur steht noch einmal im Graphen, mit %2, und wird dort nirgends trainiert.</translation>
    </message>
    <message>
        <source>This is expected for a target network, whose weights the program sets. Otherwise, predict with the trained copy.</source>
        <translation>Bei einem Target-Netz, das vom Programm gefüllt wird, ist das richtig so. Verwenden Sie sonst die trainierte Kopie für Vorhersagen.</translation>
    </message>
    <message>
        <source>%1 silently gets the untrained values.</source>
        <translation>%1 erhält die untrainierten Werte, ohne Fehlermeldung.</translation>
    </message>
    <message>
        <source>A program that builds it once silently gets the untrained values. To repair this, match the checkpoint to that program&apos;s graph.</source>
        <translation>Ein Programm, das das Netz einmal baut, erhält die untrainierten Werte, ohne Fehlermeldung. Gleichen Sie den Checkpoint mit dem Graphen dieses Programms ab, um ihn zu reparieren.</translation>
    </message>
    <message>
        <source>In %2, %1 variable has the saved name of a different variable, so it gets the wrong weights.</source>
        <translation>%2 hat %1 Variable unter dem Namen einer anderen und erhält dafür also die falschen Gewichte.</translation>
    </message>
    <message>
        <source>In %2, %1 variables have the saved names of different variables, so they get the wrong weights.</source>
        <translation>%2 hat %1 Variablen unter den Namen anderer und erhält dafür also die falschen Gewichte.</translation>
    </message>
    <message>
        <source>From the structure of the two graphs, the correct mapping is: %1.</source>
        <translation>Nach ihrer Lage in den beiden Graphen gehören die Schlüssel so zusammen: %1.</translation>
    </message>
    <message>
        <source>%1 have auto-generated names and the same shape and type. A program that creates them in a different order silently gets them swapped.</source>
        <translation>%1 haben automatische Namen sowie dieselbe Form und denselben Typ. Ein Programm, das sie in anderer Reihenfolge erzeugt, erhält sie vertauscht, ohne Fehlermeldung.</translation>
    </message>
    <message>
        <source>contains NaN</source>
        <translation>enthält NaN</translation>
    </message>
    <message>
        <source>changed in transfer</source>
        <translation>beim Transfer verändert</translation>
    </message>
    <message>
        <source>A new process puts each tensor where TensorFlow would, keeps them all in memory at once, and verifies each one on its device. Nothing from the model is run.</source>
        <translation>Ein neuer Prozess legt jeden Tensor dorthin, wo TensorFlow ihn ablegen würde, hält alle zugleich im Speicher und prüft jeden am Zielort. Nichts aus dem Modell wird ausgeführt.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Drawn as tensors are restored</source>
        <translation>Erscheint, sobald Tensoren ankommen</translation>
    </message>
    <message>
        <source>%1 trainable weight was dropped: %2. A restore from the copy leaves it at its initial value, without a word.</source>
        <translation>%1 trainierbares Gewicht wurde entfernt: %2. Eine Wiederherstellung aus der Kopie lässt es stillschweigend auf seinem Anfangswert.</translation>
    </message>
    <message>
        <source>%1 trainable weights were dropped: %2. A restore from the copy leaves them at their initial values, without a word.</source>
        <translation>%1 trainierbare Gewichte wurden entfernt: %2. Eine Wiederherstellung aus der Kopie lässt sie stillschweigend auf ihren Anfangswerten.</translation>
    </message>
    <message>
        <source>Trainable weights were dropped</source>
        <translation>Trainierbare Gewichte wurden entfernt</translation>
    </message>
    <message>
        <source>Nothing, if they are to be trained anew. To remove only the optimizer, strip its state instead: Keras 3 keeps the weights themselves under optimizer/.</source>
        <translation>Nichts, wenn sie neu trainiert werden sollen. Um nur den Optimizer zu entfernen, entfernen Sie stattdessen seinen Zustand: Keras 3 legt die Gewichte selbst unter optimizer/ ab.</translation>
    </message>
    <message>
        <source>Write the weights into a copy of %1, each into the layer that it belongs to.</source>
        <translation>Die Gewichte in eine Kopie von %1 schreiben, jedes in die Schicht, zu der es gehört.</translation>
    </message>
    <message>
        <source>To fine-tune, export a copy in which what has no source keeps its new value: --keep-new, or the Match page.</source>
        <translation>Exportieren Sie zum Feintuning eine Kopie, in der alles ohne Quelle seinen neuen Wert behält: --keep-new oder die Seite „Abgleich“.</translation>
    </message>
    <message>
        <source>Keras pairs layers by their position, and not by their names. %1 has them in other places, so it gets %2.</source>
        <translation>Keras ordnet Schichten nach ihrer Position zu, nicht nach ihren Namen. %1 hat sie an anderen Stellen und erhält daher %2.</translation>
    </message>
    <message>
        <source>The shapes fit, so nothing warns of it.</source>
        <translation>Die Formen passen, daher warnt nichts davor.</translation>
    </message>
    <message>
        <source>Layers get each other&apos;s weights</source>
        <translation>Schichten erhalten die Gewichte anderer Schichten</translation>
    </message>
    <message>
        <source>Build the layers in the order in which they were saved, or load a repaired copy.</source>
        <translation>Bauen Sie die Schichten in der Reihenfolge, in der sie gespeichert wurden, oder laden Sie eine reparierte Kopie.</translation>
    </message>
</context>
<context>
    <name>result</name>
    <message>
        <source>the CPU</source>
        <translation>der CPU</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>Der Test wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The restore failed on %1.</source>
        <translation>Die Wiederherstellung auf %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Nothing could be restored.</source>
        <translation>Nichts ließ sich wiederherstellen.</translation>
    </message>
    <message>
        <source>The test failed, though no tensor is at fault.</source>
        <translation>Der Test ist fehlgeschlagen, obwohl kein Tensor fehlerhaft ist.</translation>
    </message>
    <message>
        <source>The model has no tensor to restore.</source>
        <translation>Das Modell hat keinen Tensor zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>The restore passed on %1.</source>
        <translation>Die Wiederherstellung auf %1 ist gelungen.</translation>
    </message>
    <message>
        <source>%1 tensor verified</source>
        <translation>%1 Tensor verifiziert</translation>
    </message>
    <message>
        <source>%1 tensors verified</source>
        <translation>%1 Tensoren verifiziert</translation>
    </message>
    <message>
        <source>%1, %2 failed</source>
        <translation>%1, %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1, %2 not reached</source>
        <translation>%1, %2 nicht erreicht</translation>
    </message>
    <message>
        <source>%1, %2 skipped</source>
        <translation>%1, %2 übersprungen</translation>
    </message>
    <message>
        <source>%1. %2 in %3.</source>
        <translation>%1. %2 in %3.</translation>
    </message>
    <message>
        <source>No GPU was used.</source>
        <translation>Es wurde keine GPU verwendet.</translation>
    </message>
    <message>
        <source>This build has no kernel for %1 (compute capability %2), so its tensors were copied back and verified on the host.</source>
        <translation>Dieser Build hat keinen Kernel für %1 (Compute Capability %2), daher wurden die Tensoren von dort zurückkopiert und auf dem Host verifiziert.</translation>
    </message>
    <message>
        <source>%1 tensor has a type that TensorFlow keeps on the host, and was checked there.</source>
        <translation>%1 Tensor hat einen Typ, den TensorFlow auf dem Host hält, und wurde dort geprüft.</translation>
    </message>
    <message>
        <source>%1 tensors have types that TensorFlow keeps on the host, and were checked there.</source>
        <translation>%1 Tensoren haben Typen, die TensorFlow auf dem Host hält, und wurden dort geprüft.</translation>
    </message>
    <message>
        <source>%1 key that the graph does not use was checked on the host.</source>
        <translation>%1 Schlüssel, den der Graph nicht verwendet, wurde auf dem Host geprüft.</translation>
    </message>
    <message>
        <source>%1 keys that the graph does not use were checked on the host.</source>
        <translation>%1 Schlüssel, die der Graph nicht verwendet, wurden auf dem Host geprüft.</translation>
    </message>
    <message>
        <source>Skipped, since the restore leaves them out: %1.</source>
        <translation>Übersprungen, da die Wiederherstellung sie auslässt: %1.</translation>
    </message>
    <message>
        <source>Only that the graph can be read.</source>
        <translation>Nur, dass der Graph lesbar ist.</translation>
    </message>
    <message>
        <source>The tensors reach the memory of %1 bit for bit, and fit there together.</source>
        <translation>Die Tensoren kommen bitgenau auf %1 an und passen dort zusammen in den Speicher.</translation>
    </message>
    <message>
        <source>That the predictions are right. If they are not, look in your program: does it run an initializer after the restore, or number its vocabulary or labels by looping over a set? Does it create unnamed variables in another order, or build the graph twice?</source>
        <translation>Dass die Vorhersagen stimmen. Falls nicht, suchen Sie in Ihrem Programm: Führt es nach der Wiederherstellung einen Initializer aus, oder nummeriert es Vokabular oder Labels in einer Schleife über ein Set? Erzeugt es unbenannte Variablen in anderer Reihenfolge, oder baut es den Graphen zweimal?</translation>
    </message>
    <message>
        <source>That the predictions are right, or that these weights fit the layers that Keras will build.</source>
        <translation>Dass die Vorhersagen stimmen oder dass diese Gewichte zu den Layern passen, die Keras bauen wird.</translation>
    </message>
    <message>
        <source>There is no graph here, so nothing shows that the keys fit your model.</source>
        <translation>Hier gibt es keinen Graphen, daher belegt nichts, dass die Schlüssel zu Ihrem Modell passen.</translation>
    </message>
    <message>
        <source>Nothing ran on a GPU.</source>
        <translation>Nichts lief auf einer GPU.</translation>
    </message>
    <message>
        <source>Running the model takes more memory than its variables do.</source>
        <translation>Das Ausführen des Modells braucht mehr Speicher als seine Variablen.</translation>
    </message>
    <message>
        <source>The tensors reach the memory of %1 bit for bit.</source>
        <translation>Die Tensoren erreichen den Speicher von %1 bitgenau.</translation>
    </message>
    <message>
        <source>The test stopped unexpectedly.</source>
        <translation>Der Test endete vorzeitig.</translation>
    </message>
    <message>
        <source>The tensors restore on %1, but TensorFlow may reject the graph.</source>
        <translation>Die Tensoren lassen sich auf %1 wiederherstellen, doch TensorFlow lehnt den Graphen vielleicht ab.</translation>
    </message>
    <message>
        <source>The restore passed on %1, with warnings.</source>
        <translation>Die Wiederherstellung auf %1 ist gelungen, mit Warnungen.</translation>
    </message>
    <message>
        <source>It was skipped when numbering the model&apos;s GPUs.</source>
        <translation>Sie wurde beim Nummerieren der GPUs des Modells übersprungen.</translation>
    </message>
    <message>
        <source>Every key that the model&apos;s restore asks for is present, with the right shape and type.</source>
        <translation>Jeder Schlüssel, den die Wiederherstellung des Modells verlangt, ist vorhanden, mit richtiger Form und richtigem Typ.</translation>
    </message>
</context>
<context>
    <name>run</name>
    <message>
        <source>Layers against steps</source>
        <translation>Schichten über den Schritten</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>How did the training go?</source>
        <translation>Wie verlief das Training?</translation>
    </message>
    <message>
        <source>%1 of %2 steps read</source>
        <translation>%1 von %2 Schritten gelesen</translation>
    </message>
    <message>
        <source>Diverged at %1</source>
        <translation>Divergiert bei %1</translation>
    </message>
    <message>
        <source>%1 step</source>
        <translation>%1 Schritt</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>%1 is being written.</source>
        <translation>%1 wird gerade geschrieben.</translation>
    </message>
    <message>
        <source>Resume from here…</source>
        <translation>Hier fortsetzen…</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>Was gezeichnet wird</translation>
    </message>
    <message>
        <source>The step to resume from</source>
        <translation>Der Schritt, bei dem fortgesetzt wird</translation>
    </message>
    <message>
        <source>Download and read the steps</source>
        <translation>Schritte herunterladen und lesen</translation>
    </message>
    <message>
        <source>Read the steps</source>
        <translation>Schritte lesen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>%1 of each layer</source>
        <translation>%1 jeder Schicht</translation>
    </message>
    <message>
        <source>By layer: the stronger the blue, the larger the change</source>
        <translation>Nach Schicht: je kräftiger das Blau, desto größer die Änderung</translation>
    </message>
    <message>
        <source>Since its first step: blue has grown, and brown has shrunk</source>
        <translation>Seit dem ersten Schritt: Blau ist gewachsen, Braun geschrumpft</translation>
    </message>
    <message>
        <source>red is not finite</source>
        <translation>Rot ist nicht endlich</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>Norm</translation>
    </message>
    <message>
        <source>Largest value</source>
        <translation>Größter Wert</translation>
    </message>
    <message>
        <source>Change per step</source>
        <translation>Änderung je Schritt</translation>
    </message>
</context>
<context>
    <name>savedmodel</name>
    <message>
        <source>The SavedModel&apos;s graph is missing</source>
        <translation>Der Graph des SavedModels fehlt</translation>
    </message>
    <message>
        <source>The SavedModel&apos;s variables are missing</source>
        <translation>Die Variablen des SavedModels fehlen</translation>
    </message>
    <message>
        <source>A file that the model reads is missing</source>
        <translation>Eine Datei, die das Modell liest, fehlt</translation>
    </message>
    <message>
        <source>A SavedModel is the whole folder. Copy assets/ with it.</source>
        <translation>Ein SavedModel ist der ganze Ordner. Kopieren Sie assets/ mit.</translation>
    </message>
    <message>
        <source>The SavedModel has nothing to serve</source>
        <translation>Das SavedModel bietet nichts für das Serving</translation>
    </message>
    <message>
        <source>Pass signatures= to tf.saved_model.save, with a tf.function that has an input_signature.</source>
        <translation>Übergeben Sie signatures= an tf.saved_model.save, mit einer tf.function, die eine input_signature hat.</translation>
    </message>
    <message>
        <source>No graph is tagged for serving</source>
        <translation>Kein Graph hat das Tag für das Serving</translation>
    </message>
    <message>
        <source>Export with tags=[&quot;serve&quot;], or name the graph&apos;s own tags when you load it.</source>
        <translation>Exportieren Sie mit tags=[&quot;serve&quot;] oder geben Sie beim Laden die Tags des Graphen an.</translation>
    </message>
    <message>
        <source>%1 reads %2, which was never saved with the model and is not on this machine.</source>
        <translation>%1 liest %2. Diese Datei wurde nie mit dem Modell gespeichert und fehlt auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Wrap the path in tf.saved_model.Asset. In TensorFlow 1, pass the ASSET_FILEPATHS collection as assets_collection.</source>
        <translation>Verpacken Sie den Pfad in tf.saved_model.Asset. Übergeben Sie in TensorFlow 1 die Collection ASSET_FILEPATHS als assets_collection.</translation>
    </message>
    <message>
        <source>%1 has no signature. Python can load it, but TensorFlow Serving and the converters have nothing to call.</source>
        <translation>%1 hat keine Signatur. Python kann das Modell laden, doch TensorFlow Serving und die Konverter haben nichts zum Aufrufen.</translation>
    </message>
    <message>
        <source>That is usual for a TensorFlow Hub module.</source>
        <translation>Bei einem TensorFlow-Hub-Modul ist das üblich.</translation>
    </message>
    <message>
        <source>Pass the tags as a list: [&quot;serve&quot;], not &quot;serve&quot;.</source>
        <translation>Übergeben Sie die Tags als Liste: [&quot;serve&quot;], nicht &quot;serve&quot;.</translation>
    </message>
    <message>
        <source>Copy the whole folder. A .gitignore rule for *.pb keeps the graph out of a repository, and an export that fails may write only the variables.</source>
        <translation>Kopieren Sie den ganzen Ordner. Eine .gitignore-Regel für *.pb hält den Graphen aus einem Repository heraus, und ein fehlgeschlagener Export schreibt mitunter nur die Variablen.</translation>
    </message>
    <message>
        <source>A SavedModel is the whole folder. Copy variables/ along with saved_model.pb.</source>
        <translation>Ein SavedModel ist der ganze Ordner. Kopieren Sie variables/ zusammen mit saved_model.pb.</translation>
    </message>
    <message>
        <source>variables/variables.index is missing. tf.saved_model.load reads it even for a model that has no variables.</source>
        <translation>variables/variables.index fehlt. tf.saved_model.load liest die Datei auch bei einem Modell ohne Variablen.</translation>
    </message>
    <message>
        <source>The graph has %1 variable, but variables/variables.index is missing. TensorFlow Serving loads such a model, then fails at the first request.</source>
        <translation>Der Graph hat %1 Variable, doch variables/variables.index fehlt. TensorFlow Serving lädt ein solches Modell und scheitert bei der ersten Anfrage.</translation>
    </message>
    <message>
        <source>The graph has %1 variables, but variables/variables.index is missing. TensorFlow Serving loads such a model, then fails at the first request.</source>
        <translation>Der Graph hat %1 Variablen, doch variables/variables.index fehlt. TensorFlow Serving lädt ein solches Modell und scheitert bei der ersten Anfrage.</translation>
    </message>
    <message>
        <source>The graph lists the asset %1, which is missing.</source>
        <translation>Der Graph nennt das Asset %1, das fehlt.</translation>
    </message>
    <message>
        <source>The graph lists the assets %1, which are missing.</source>
        <translation>Der Graph nennt die Assets %1, die fehlen.</translation>
    </message>
    <message>
        <source>%1 reads %2, which is outside the model and will not be copied with it.</source>
        <translation>%1 liest %2. Diese Datei liegt außerhalb des Modells und wird nicht mit ihm weitergegeben.</translation>
    </message>
    <message>
        <source>Loaders ask for the tag “serve”, but %1 has only %2.</source>
        <translation>Loader verlangen das Tag „serve“, doch %1 hat nur %2.</translation>
    </message>
    <message>
        <source>The string “serve” was treated as a list of one-letter tags.</source>
        <translation>Der String „serve“ wurde als Liste von Buchstaben aufgefasst.</translation>
    </message>
    <message>
        <source>Replace the one-letter tags with the tag “serve”.</source>
        <translation>Die Buchstaben durch das eine Tag „serve“ ersetzen.</translation>
    </message>
    <message>
        <source>The folder has variables/, but no saved_model.pb or saved_model.pbtxt. The variables can still be read as a checkpoint.</source>
        <translation>Der Ordner enthält variables/, aber weder saved_model.pb noch saved_model.pbtxt. Die Variablen lassen sich weiterhin als Checkpoint lesen.</translation>
    </message>
    <message>
        <source>The SavedModel has the slots of an old optimizer</source>
        <translation>Das SavedModel hat die Slots eines alten Optimizers</translation>
    </message>
    <message>
        <source>Install tf_keras and import it before you load the model, or save with include_optimizer=False.</source>
        <translation>Installieren Sie tf_keras und importieren Sie es vor dem Laden des Modells, oder speichern Sie mit include_optimizer=False.</translation>
    </message>
    <message>
        <source>The files do not match their fingerprint</source>
        <translation>Die Dateien passen nicht zu ihrem Fingerabdruck</translation>
    </message>
    <message>
        <source>Unless the model was edited on purpose, copy the whole folder again from its source. After an edit, delete fingerprint.pb.</source>
        <translation>Wenn das Modell nicht absichtlich bearbeitet wurde, kopieren Sie den ganzen Ordner erneut von seiner Quelle. Löschen Sie nach einer Bearbeitung fingerprint.pb.</translation>
    </message>
    <message>
        <source>Most programs ask for “serving_default”, but this model has only %1.</source>
        <translation>Die meisten Programme fragen nach „serving_default“, doch dieses Modell hat nur %1.</translation>
    </message>
    <message>
        <source>The SavedModel has no default signature</source>
        <translation>Das SavedModel hat keine Standardsignatur</translation>
    </message>
    <message>
        <source>Ask for it by name, as in model.signatures[%1].</source>
        <translation>Fragen Sie mit dem Namen danach, etwa model.signatures[%1].</translation>
    </message>
    <message>
        <source>It was saved with an optimizer from before Keras 2.11. tf.saved_model.load can revive its slots only through Keras 2, which TensorFlow no longer brings since 2.16. A Session is not affected.</source>
        <translation>Es wurde mit einem Optimizer aus der Zeit vor Keras 2.11 gespeichert. tf.saved_model.load kann dessen Slots nur über Keras 2 wiederherstellen, das TensorFlow seit 2.16 nicht mehr mitbringt. Eine Session ist nicht betroffen.</translation>
    </message>
    <message>
        <source>It was saved with an optimizer that no loader can revive, such as one of tf.compat.v1.train, so tf.saved_model.load fails on its slots. A Session is not affected.</source>
        <translation>Es wurde mit einem Optimizer gespeichert, den kein Lader wiederherstellen kann, etwa einem aus tf.compat.v1.train, daher scheitert tf.saved_model.load an dessen Slots. Eine Session ist nicht betroffen.</translation>
    </message>
    <message>
        <source>tf.saved_model.load will refuse this model.</source>
        <translation>tf.saved_model.load wird dieses Modell ablehnen.</translation>
    </message>
    <message>
        <source>Keep the optimizer out of the object that you save.</source>
        <translation>Halten Sie den Optimizer aus dem Objekt heraus, das Sie speichern.</translation>
    </message>
    <message>
        <source>Stop loading the optimizer&apos;s %1 slot. Training would start that afresh.</source>
        <translation>%1 Slot des Optimizers nicht mehr laden. Das Training würde ihn neu beginnen.</translation>
    </message>
    <message>
        <source>Stop loading the optimizer&apos;s %1 slots. Training would start those afresh.</source>
        <translation>%1 Slots des Optimizers nicht mehr laden. Das Training würde sie neu beginnen.</translation>
    </message>
    <message>
        <source>%1 is damaged, so it cannot vouch for the other files. No loader needs it.</source>
        <translation>%1 ist beschädigt und kann daher nicht für die anderen Dateien bürgen. Kein Lader braucht die Datei.</translation>
    </message>
    <message>
        <source>%1 has changed since it was saved: its checksum is not the one in fingerprint.pb. Nothing else protects the weights that lie in a graph, and TensorFlow loads it without a word.</source>
        <translation>%1 hat sich seit dem Speichern geändert: Die Prüfsumme ist nicht die in fingerprint.pb. Nichts sonst schützt die Gewichte in einem Graphen, und TensorFlow lädt ihn stillschweigend.</translation>
    </message>
    <message>
        <source>%1 is not the one that fingerprint.pb records, so the variables are from another export. TensorFlow loads them without a word.</source>
        <translation>%1 ist nicht die Datei, die fingerprint.pb verzeichnet; die Variablen stammen also aus einem anderen Export. TensorFlow lädt sie stillschweigend.</translation>
    </message>
    <message>
        <source>Only the empty folders of a SavedModel are left. A cleaner of temporary files does that to a cache, such as TensorFlow Hub&apos;s, which then still takes the model for downloaded.</source>
        <translation>Von einem SavedModel sind nur die leeren Ordner übrig. So hinterlässt ein Aufräumer temporärer Dateien einen Cache wie den von TensorFlow Hub, der das Modell dann weiter für heruntergeladen hält.</translation>
    </message>
    <message>
        <source>Delete this folder, so that the model is fetched again. Set TFHUB_CACHE_DIR to a folder that is not temporary.</source>
        <translation>Löschen Sie diesen Ordner, damit das Modell erneut geholt wird. Setzen Sie TFHUB_CACHE_DIR auf einen Ordner, der nicht temporär ist.</translation>
    </message>
</context>
<context>
    <name>search</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>The first %1 of %2 matches</source>
        <translation>Die ersten %1 von %2 Treffern</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>Find a variable, node or function</source>
        <translation>Variable, Knoten, Funktion suchen</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>“%1” is not a shape. Use the form 3x3x?x64.</source>
        <translation>„%1“ ist keine Form. Schreiben Sie etwa 3x3x?x64.</translation>
    </message>
    <message>
        <source>Type part of a name, conv*/kernel or /a regular expression/. Filter with op:Conv2D, device:GPU, dtype:int64, shape:3x3x?x? or attr:padding=SAME.</source>
        <translation>Geben Sie einen Namensteil, conv*/kernel oder /einen regulären Ausdruck/ ein. Grenzen Sie mit op:Conv2D, device:GPU, dtype:int64, shape:3x3x?x? oder attr:padding=SAME ein.</translation>
    </message>
</context>
<context>
    <name>sheets</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>signature</name>
    <message>
        <source>A signature reads variables that nothing restores</source>
        <translation>Eine Signatur liest Variablen, die nichts wiederherstellt</translation>
    </message>
    <message>
        <source>Export with a Saver that covers these variables, or with an init op that initializes them.</source>
        <translation>Exportieren Sie mit einem Saver, der diese Variablen umfasst, oder mit einer Init-Op, die sie initialisiert.</translation>
    </message>
    <message>
        <source>A signature needs a table or an iterator that nothing initializes</source>
        <translation>Eine Signatur braucht eine Tabelle oder einen Iterator, die nichts initialisiert</translation>
    </message>
    <message>
        <source>Export with main_op=tf.compat.v1.tables_initializer().</source>
        <translation>Exportieren Sie mit main_op=tf.compat.v1.tables_initializer().</translation>
    </message>
    <message>
        <source>A signature needs a placeholder that it does not feed</source>
        <translation>Eine Signatur braucht einen Platzhalter, dem sie keinen Wert gibt</translation>
    </message>
    <message>
        <source>Add it to the signature&apos;s inputs, or give it a value with placeholder_with_default, and export again.</source>
        <translation>Nehmen Sie ihn in die Eingaben der Signatur auf, oder geben Sie ihm mit placeholder_with_default einen Wert, und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>The signature %1 cannot run in a Session.</source>
        <translation>Die Signatur %1 kann in einer Session nicht laufen.</translation>
    </message>
    <message>
        <source>The signatures %1 cannot run in a Session.</source>
        <translation>Die Signaturen %1 können in einer Session nicht laufen.</translation>
    </message>
    <message>
        <source>Named there, but not in the graph: %1.</source>
        <translation>Dort genannt, aber nicht im Graphen: %1.</translation>
    </message>
    <message>
        <source>A signature names a tensor that is not in the graph</source>
        <translation>Eine Signatur nennt einen Tensor, der nicht im Graphen ist</translation>
    </message>
    <message>
        <source>Needed for the outputs, but not among the inputs: %1.</source>
        <translation>Für die Ausgaben nötig, aber nicht unter den Eingaben: %1.</translation>
    </message>
    <message>
        <source>The restore leaves these variables empty: %1.</source>
        <translation>Die Wiederherstellung lässt diese Variablen leer: %1.</translation>
    </message>
    <message>
        <source>This model loads in a Session, and fails on the first call.</source>
        <translation>Dieses Modell lädt in einer Session und scheitert beim ersten Aufruf.</translation>
    </message>
    <message>
        <source>Each is in the graph twice, as when a Keras 3 model is given to tf.saved_model.save, and only the other copy is restored. No values are lost, and tf.saved_model.load is not affected.</source>
        <translation>Jede ist zweimal im Graphen, wie wenn ein Keras-3-Modell an tf.saved_model.save übergeben wird, und nur das andere Exemplar wird wiederhergestellt. Es sind keine Werte verloren, und tf.saved_model.load ist nicht betroffen.</translation>
    </message>
    <message>
        <source>Export a Keras 3 model with model.export(), or with keras.export.ExportArchive.</source>
        <translation>Exportieren Sie ein Keras-3-Modell mit model.export() oder mit keras.export.ExportArchive.</translation>
    </message>
    <message>
        <source>Bind the signatures to the restored copy of %1 variable.</source>
        <translation>Die Signaturen an das wiederhergestellte Exemplar von %1 Variable binden.</translation>
    </message>
    <message>
        <source>Bind the signatures to the restored copies of %1 variables.</source>
        <translation>Die Signaturen an die wiederhergestellten Exemplare von %1 Variablen binden.</translation>
    </message>
    <message>
        <source>No init op fills these tables: %1.</source>
        <translation>Keine Init-Op füllt diese Tabellen: %1.</translation>
    </message>
    <message>
        <source>tf.saved_model.load does fill them.</source>
        <translation>tf.saved_model.load füllt sie hingegen.</translation>
    </message>
    <message>
        <source>Create the table without experimental_is_anonymous=True: a Session makes such a table anew for each call.</source>
        <translation>Erzeugen Sie die Tabelle ohne experimental_is_anonymous=True: Eine Session legt eine solche Tabelle für jeden Aufruf neu an.</translation>
    </message>
    <message>
        <source>Add an init op that fills %1.</source>
        <translation>Eine Init-Op hinzufügen, die %1 füllt.</translation>
    </message>
    <message>
        <source>No init op starts these iterators: %1.</source>
        <translation>Keine Init-Op startet diese Iteratoren: %1.</translation>
    </message>
    <message>
        <source>Build the graph for export on placeholders, in place of the dataset that it was trained on.</source>
        <translation>Bauen Sie den Graphen für den Export auf Platzhaltern auf statt auf dem Datensatz, mit dem er trainiert wurde.</translation>
    </message>
</context>
<context>
    <name>size</name>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Only for gradients</source>
        <translation>Nur für Gradienten</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstante</translation>
    </message>
    <message>
        <source>XLA module</source>
        <translation>XLA-Modul</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Other nodes</source>
        <translation>Andere Knoten</translation>
    </message>
    <message>
        <source>Op definitions and tags</source>
        <translation>Op-Definitionen und Tags</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>Collections</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Object graph</source>
        <translation>Objektgraph</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>Oberste Ebene</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>Andere Felder</translation>
    </message>
    <message>
        <source>Keep weights in tf.Variable objects: arrays that a function closes over become constants in the graph. If you need no gradients, save with experimental_custom_gradients=False.</source>
        <translation>Halten Sie Gewichte in tf.Variable-Objekten: Arrays in der Closure einer Funktion werden zu Konstanten im Graphen. Wenn Sie keine Gradienten brauchen, speichern Sie mit experimental_custom_gradients=False.</translation>
    </message>
    <message>
        <source>The graph is over protobuf&apos;s limit of 2 GiB</source>
        <translation>Der Graph überschreitet das Protobuf-Limit von 2 GiB</translation>
    </message>
    <message>
        <source>The graph is close to protobuf&apos;s limit of 2 GiB</source>
        <translation>Der Graph ist nahe am Protobuf-Limit von 2 GiB</translation>
    </message>
    <message>
        <source>The same constants are stored more than once</source>
        <translation>Dieselben Konstanten sind mehrfach gespeichert</translation>
    </message>
    <message>
        <source>Move %1 constant of %2 into a variable.</source>
        <translation>%1 Konstante von %2 in eine Variable verschieben.</translation>
    </message>
    <message>
        <source>Without its custom gradients it would fit.</source>
        <translation>Ohne seine Custom Gradients bliebe der Graph unter dem Limit.</translation>
    </message>
    <message>
        <source>With its constants stored twice, as custom gradients store them, it would be %1.</source>
        <translation>Mit doppelt gespeicherten Konstanten, wie bei Custom Gradients, wären es %1.</translation>
    </message>
    <message>
        <source>The graph takes %1, under 1% of protobuf&apos;s limit.</source>
        <translation>Der Graph belegt %1, unter 1 % des Protobuf-Limits.</translation>
    </message>
    <message>
        <source>The graph takes %1, which is %2% of protobuf&apos;s limit.</source>
        <translation>Der Graph belegt %1, also %2 % des Protobuf-Limits.</translation>
    </message>
    <message>
        <source>Parts of the graph by size</source>
        <translation>Teile des Graphen nach Größe</translation>
    </message>
    <message>
        <source>Other fields and unreadable bytes</source>
        <translation>Andere Felder und Unlesbares</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: these are function arguments for which callers also pass other tensors.</source>
        <translation>%1 lassen sich nicht in Variablen verschieben, da es Argumente sind, die von Aufrufern auch mit anderen Tensoren belegt werden.</translation>
    </message>
    <message>
        <source>Move %1 constants, %2 in total, into variables: one for each distinct value.</source>
        <translation>%1 Konstanten, insgesamt %2, in Variablen verschieben: eine je unterschiedlichem Wert.</translation>
    </message>
    <message>
        <source>No values are changed.</source>
        <translation>Kein Wert ändert sich.</translation>
    </message>
    <message>
        <source>%1 is %2. Protobuf rejects any message of 2 GiB or more, so TensorFlow cannot parse it.</source>
        <translation>%1 ist %2 groß. Protobuf lehnt jede Message ab 2 GiB ab, daher kann TensorFlow die Datei nicht parsen.</translation>
    </message>
    <message>
        <source>%1 is %2. At 2 GiB, saving fails and writes nothing.</source>
        <translation>%1 ist %2 groß, und bei 2 GiB scheitert das Speichern, ohne etwas zu schreiben.</translation>
    </message>
    <message>
        <source>Duplicate constants waste %1 of %2, in %3.</source>
        <translation>Kopien gleicher Konstanten verschwenden %1 von %2, in %3.</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: this works only in a SavedModel, and only if its checkpoint is intact.</source>
        <translation>%1 lassen sich nicht in Variablen verschieben: Das geht nur in einem SavedModel, und nur wenn dessen Checkpoint intakt ist.</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>The same values are stored under several keys</source>
        <translation>Dieselben Werte sind unter mehreren Schlüsseln gespeichert</translation>
    </message>
    <message>
        <source>model.export() in Keras 3.10 stores each weight twice, and later releases do not. The copies do no other harm.</source>
        <translation>model.export() speichert in Keras 3.10 jedes Gewicht zweimal, spätere Versionen tun das nicht. Sonst schaden die Kopien nicht.</translation>
    </message>
    <message>
        <source>Equal tensors waste %1 of %2. The largest are %3 and %4.</source>
        <translation>Gleiche Tensoren verschwenden %1 von %2. Die größten sind %3 und %4.</translation>
    </message>
    <message>
        <source>Store equal tensors once, which saves %1 on disk. Every key stays, and the loaded model takes as much memory as before.</source>
        <translation>Gleiche Tensoren einmal speichern, was %1 auf der Platte spart. Jeder Schlüssel bleibt, und das geladene Modell braucht so viel Speicher wie zuvor.</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: these constants are strings, lists of numbers, or packed or narrow types.</source>
        <translation>%1 lassen sich nicht in Variablen verschieben: Diese Konstanten sind Zeichenketten, Zahlenlisten oder gepackte oder schmale Typen.</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: these constants have control inputs, or follow the start of a TensorFlow 1 loop.</source>
        <translation>%1 lassen sich nicht in Variablen verschieben: Diese Konstanten haben Kontrolleingaben oder folgen auf den Beginn einer Schleife von TensorFlow 1.</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: these constants are in functions that take no further arguments: those of a dataset, of a reduction, or of a custom gradient in a loop or a branch.</source>
        <translation>%1 lassen sich nicht in Variablen verschieben: Diese Konstanten liegen in Funktionen, die keine weiteren Argumente annehmen: denen eines Datensatzes, einer Reduktion oder eines Custom Gradient in einer Schleife oder einem Zweig.</translation>
    </message>
    <message>
        <source>No values are changed, and the custom gradients are kept.</source>
        <translation>Es werden keine Werte geändert, und die Custom Gradients bleiben erhalten.</translation>
    </message>
    <message>
        <source>%1 are inside XLA modules that could not be read.</source>
        <translation>%1 liegen in XLA-Modulen, die nicht gelesen werden konnten.</translation>
    </message>
    <message>
        <source>The repair of %1 stores them once, and keeps the gradients.</source>
        <translation>Die Reparatur von %1 speichert sie einmal und behält die Gradienten.</translation>
    </message>
</context>
<context>
    <name>start</name>
    <message>
        <source>Drop a TensorFlow model here</source>
        <translation>TensorFlow-Modell hierher ziehen</translation>
    </message>
    <message>
        <source>A SavedModel, a checkpoint, a graph or a Keras file, also inside a pickle or an archive. See what is in it, and why it will not load. It is never changed.</source>
        <translation>Ein SavedModel, ein Checkpoint, ein Graph oder eine Keras-Datei, auch in einem Pickle oder Archiv. Sehen Sie, was im Modell steckt und warum es nicht lädt. Es wird nie verändert.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Only have an error message? Paste it here</source>
        <translation>Nur eine Fehlermeldung? Hier einfügen</translation>
    </message>
    <message>
        <source>Recent models</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open a bucket…</source>
        <translation>Bucket öffnen…</translation>
    </message>
</context>
<context>
    <name>state</name>
    <message>
        <source>The “checkpoint” file names a folder, not a checkpoint</source>
        <translation>Die Datei „checkpoint“ nennt einen Ordner statt eines Checkpoints</translation>
    </message>
    <message>
        <source>Give save() a prefix inside the folder, such as os.path.join(folder, &quot;model.ckpt&quot;), never the folder itself.</source>
        <translation>Geben Sie save() ein Präfix im Ordner, etwa os.path.join(folder, &quot;model.ckpt&quot;), nie den Ordner selbst.</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to the wrong place</source>
        <translation>Die Datei „checkpoint“ verweist auf den falschen Ort</translation>
    </message>
    <message>
        <source>Create the Saver with save_relative_paths=True, or use tf.train.CheckpointManager, so that the folder can be moved.</source>
        <translation>Erzeugen Sie den Saver mit save_relative_paths=True oder verwenden Sie tf.train.CheckpointManager, damit sich der Ordner verschieben lässt.</translation>
    </message>
    <message>
        <source>The folder has no “checkpoint” file</source>
        <translation>Im Ordner fehlt die Datei „checkpoint“</translation>
    </message>
    <message>
        <source>Copy the small text file called “checkpoint” with the others, or restore by prefix.</source>
        <translation>Kopieren Sie die kleine Textdatei „checkpoint“ mit, oder stellen Sie über das Präfix wieder her.</translation>
    </message>
    <message>
        <source>The “checkpoint” file has no model_checkpoint_path.</source>
        <translation>Die Datei „checkpoint“ enthält keinen model_checkpoint_path.</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to %1. TensorFlow will look there, and not in this folder.</source>
        <translation>Die Datei „checkpoint“ verweist auf %1. TensorFlow sucht dort und nicht in diesem Ordner.</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to %1. TensorFlow will silently load that checkpoint, and not the one in this folder.</source>
        <translation>Die Datei „checkpoint“ verweist auf %1. TensorFlow lädt kommentarlos jenen Checkpoint und nicht den in diesem Ordner.</translation>
    </message>
    <message>
        <source>The “checkpoint” file names %1, and this folder has no checkpoint with that prefix.</source>
        <translation>Die Datei „checkpoint“ nennt %1, doch dieser Ordner hat keinen Checkpoint mit diesem Präfix.</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to %1, in a folder that is gone or no longer holds it. tf.train.latest_checkpoint returns None.</source>
        <translation>Die Datei „checkpoint“ verweist auf %1, in einem Ordner, der nicht mehr existiert oder den Checkpoint nicht mehr enthält. tf.train.latest_checkpoint gibt None zurück.</translation>
    </message>
    <message>
        <source>The checkpoint “%1” is here, and loads by its prefix.</source>
        <translation>Der Checkpoint „%1“ liegt hier und lässt sich über sein Präfix laden.</translation>
    </message>
    <message>
        <source>Look for the files of the later checkpoint before you settle for this one.</source>
        <translation>Suchen Sie nach den Dateien des späteren Checkpoints, bevor Sie sich mit diesem begnügen.</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to “%1”. The checkpoint was saved with a folder as its prefix, so TensorFlow now looks for “%2.index”.</source>
        <translation>Die Datei „checkpoint“ nennt „%1“. Es wurde mit einem Ordner als Präfix gespeichert, und TensorFlow sucht nun „%2.index“.</translation>
    </message>
    <message>
        <source>It is an earlier checkpoint, so it lacks the training done since.</source>
        <translation>Es ist ein früherer: Das Training seither ist nicht enthalten.</translation>
    </message>
    <message>
        <source>Without a “checkpoint” file, tf.train.latest_checkpoint returns None for this folder. Restoring from the prefix %1 works without it.</source>
        <translation>Ohne die Datei „checkpoint“ gibt tf.train.latest_checkpoint für diesen Ordner None zurück. Die Wiederherstellung über das Präfix %1 braucht sie nicht.</translation>
    </message>
    <message>
        <source>The file is here as “%1”, but TensorFlow does not find it under that name.</source>
        <translation>Die Datei liegt hier als „%1“, und unter diesem Namen sieht TensorFlow sie nicht.</translation>
    </message>
</context>
<context>
    <name>steps</name>
    <message>
        <source>not checked</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>NaN or infinity</source>
        <translation>NaN oder unendlich</translation>
    </message>
    <message>
        <source>There is NaN or infinity in %1.</source>
        <translation>NaN oder Unendlich steht in %1.</translation>
    </message>
    <message>
        <source>The largest value of %1 is %2.</source>
        <translation>Der größte Wert von %1 ist %2.</translation>
    </message>
    <message>
        <source>The largest value of %1 has grown from %2 to %3.</source>
        <translation>Der größte Wert von %1 ist von %2 auf %3 gewachsen.</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>gesund</translation>
    </message>
    <message>
        <source>exploded</source>
        <translation>explodiert</translation>
    </message>
    <message>
        <source>being written</source>
        <translation>wird geschrieben</translation>
    </message>
    <message>
        <source>The last sound step is %1.</source>
        <translation>Der letzte gesunde Schritt ist %1.</translation>
    </message>
    <message>
        <source>No step is known to be sound.</source>
        <translation>Kein Schritt ist als gesund bekannt.</translation>
    </message>
    <message>
        <source>The run diverged at %1.</source>
        <translation>Der Lauf ist bei %1 divergiert.</translation>
    </message>
    <message>
        <source>The run has not diverged.</source>
        <translation>Der Lauf ist nicht divergiert.</translation>
    </message>
    <message>
        <source>%1 layer never moves: %2. It is frozen, or no gradient reaches it.</source>
        <translation>%1 Schicht bewegt sich nie: %2. Sie ist eingefroren, oder kein Gradient erreicht sie.</translation>
    </message>
    <message>
        <source>%1 layers never move: %2. They are frozen, or no gradient reaches them.</source>
        <translation>%1 Schichten bewegen sich nie: %2. Sie sind eingefroren, oder kein Gradient erreicht sie.</translation>
    </message>
    <message>
        <source>But its loss is %1, and was %2 at %3.</source>
        <translation>Sein Verlust beträgt aber %1 und lag bei %3 noch bei %2.</translation>
    </message>
</context>
<context>
    <name>summary</name>
    <message>
        <source>The model is damaged, and this is only the part that could be read.</source>
        <translation>Das Modell ist beschädigt, und dies ist nur der lesbare Teil.</translation>
    </message>
    <message>
        <source>There is no network to follow, so only weights are listed.</source>
        <translation>Es gibt kein Netz zu verfolgen, daher sind nur Gewichte aufgelistet.</translation>
    </message>
    <message>
        <source>To count the multiply-adds, give the open sizes of %1.</source>
        <translation>Um die Multiply-Adds zu zählen, geben Sie die offenen Größen von %1 an.</translation>
    </message>
    <message>
        <source>The multiply-adds of %1 cannot be told from the file.</source>
        <translation>Die Multiply-Adds von %1 gehen aus der Datei nicht hervor.</translation>
    </message>
    <message>
        <source>%1 + ?</source>
        <translation>%1 + ?</translation>
    </message>
    <message>
        <source>The network has no input %1.</source>
        <translation>Das Netz hat keine Eingabe %1.</translation>
    </message>
    <message>
        <source>%1 is %2, so it cannot be %3.</source>
        <translation>%1 ist %2 und kann daher nicht %3 sein.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Trainable</source>
        <translation>Trainierbar</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>Multiply-Adds</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>Was aufgelistet wird</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Following the shapes through the network…</source>
        <translation>Die Formen werden durch das Netz verfolgt…</translation>
    </message>
    <message>
        <source>Parameters: %1  ·  Trainable: %2  ·  Multiply-adds for one example: %3</source>
        <translation>Parameter: %1  ·  Trainierbar: %2  ·  Multiply-Adds je Beispiel: %3</translation>
    </message>
    <message>
        <source>Shape of %1</source>
        <translation>Form von %1</translation>
    </message>
    <message>
        <source>Give the open sizes of %1, and press Enter</source>
        <translation>Die offenen Größen von %1 angeben und die Eingabetaste drücken</translation>
    </message>
    <message>
        <source>“%1” is not a shape such as [1, 224, 224, 3].</source>
        <translation>„%1“ ist keine Form wie [1, 224, 224, 3].</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>Tensor</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>a table block lies outside the file</source>
        <translation>Ein Tabellenblock liegt außerhalb der Datei</translation>
    </message>
    <message>
        <source>a table block does not match its checksum</source>
        <translation>Ein Tabellenblock passt nicht zu seiner Prüfsumme</translation>
    </message>
    <message>
        <source>a table block cannot be decoded</source>
        <translation>Ein Tabellenblock lässt sich nicht dekodieren</translation>
    </message>
    <message>
        <source>the table&apos;s footer is invalid</source>
        <translation>Der Footer der Tabelle ist ungültig</translation>
    </message>
    <message>
        <source>the table&apos;s list of blocks is invalid</source>
        <translation>Die Blockliste der Tabelle ist ungültig</translation>
    </message>
    <message>
        <source>the table&apos;s magic number is wrong</source>
        <translation>Die Magic Number der Tabelle ist falsch</translation>
    </message>
</context>
<context>
    <name>tables</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Bewertungen</translation>
    </message>
</context>
<context>
    <name>target</name>
    <message>
        <source>no GPU</source>
        <translation>keine GPU</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPUs</translation>
    </message>
    <message>
        <source>TensorFlow %1</source>
        <translation>TensorFlow %1</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, on this machine with %2</source>
        <translation>%1 auf diesem Rechner (%2)</translation>
    </message>
    <message>
        <source>%1, on this machine, whose GPUs cannot be counted</source>
        <translation>%1, auf diesem Rechner, dessen GPUs sich nicht zählen lassen</translation>
    </message>
    <message>
        <source>%1 (the closest known release to %2)</source>
        <translation>%1 (die bekannte Version, die %2 am nächsten ist)</translation>
    </message>
    <message>
        <source>Keras %1</source>
        <translation>Keras %1</translation>
    </message>
    <message>
        <source>%1 (judged by the tables of %2)</source>
        <translation>%1 (beurteilt nach den Tabellen von %2)</translation>
    </message>
</context>
<context>
    <name>tasks</name>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Two models</source>
        <translation>Zwei Modelle</translation>
    </message>
</context>
<context>
    <name>tensorflow</name>
    <message>
        <source>On the same inputs, the copy&apos;s outputs differ from the original&apos;s in %1.</source>
        <translation>Bei gleichen Eingaben weichen die Ausgaben der Kopie in %1 von denen des Originals ab.</translation>
    </message>
    <message>
        <source>The outputs differ from the original&apos;s.</source>
        <translation>Die Ausgaben weichen von denen des Originals ab.</translation>
    </message>
    <message>
        <source>The original does not load, so there are no outputs to compare with.</source>
        <translation>Das Original lässt sich nicht laden, daher gibt es keine Ausgaben zum Vergleich.</translation>
    </message>
    <message>
        <source>There is no model for TensorFlow to load.</source>
        <translation>Es gibt kein Modell, das TensorFlow laden könnte.</translation>
    </message>
    <message>
        <source>%1 holds only weights, so there is no model for Keras to load.</source>
        <translation>%1 enthält nur Gewichte, also kein Modell, das Keras laden könnte.</translation>
    </message>
    <message>
        <source>%1 did not run the TensorFlow check, which needs Python 3.7 or later.</source>
        <translation>%1 hat die TensorFlow-Prüfung nicht ausgeführt; sie braucht Python 3.7 oder neuer.</translation>
    </message>
    <message>
        <source>%1 did not run the TensorFlow check.</source>
        <translation>%1 hat die TensorFlow-Prüfung nicht ausgeführt.</translation>
    </message>
    <message>
        <source>%1 cannot import TensorFlow: %2</source>
        <translation>%1 kann TensorFlow nicht importieren: %2</translation>
    </message>
    <message>
        <source>TensorFlow %1 stopped in %2.</source>
        <translation>TensorFlow %1 brach in %2 ab.</translation>
    </message>
    <message>
        <source>TensorFlow %1 did not load the model.</source>
        <translation>TensorFlow %1 hat das Modell nicht geladen.</translation>
    </message>
    <message>
        <source>TensorFlow %1 loaded the model from a plain copy of its files.</source>
        <translation>TensorFlow %1 hat das Modell aus einer einfachen Kopie seiner Dateien geladen.</translation>
    </message>
    <message>
        <source>TensorFlow %1 loaded the model.</source>
        <translation>TensorFlow %1 hat das Modell geladen.</translation>
    </message>
    <message>
        <source>Variables that match the file bit for bit: %1 of %2, on %3.</source>
        <translation>Variablen, die bitgenau mit der Datei übereinstimmen: %1 von %2, auf %3.</translation>
    </message>
    <message>
        <source>Not compared: %1.</source>
        <translation>Nicht verglichen: %1.</translation>
    </message>
    <message>
        <source>Signatures that ran: %1 of %2.</source>
        <translation>Ausgeführte Signaturen: %1 von %2.</translation>
    </message>
    <message>
        <source>It saw no GPU.</source>
        <translation>Es hat keine GPU erkannt.</translation>
    </message>
    <message>
        <source>Check in TensorFlow</source>
        <translation>In TensorFlow prüfen</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>I trust this model</source>
        <translation>Ich vertraue diesem Modell</translation>
    </message>
    <message>
        <source>The interpreter of the environment in which you use the model.</source>
        <translation>Der Interpreter der Umgebung, in der Sie das Modell verwenden.</translation>
    </message>
    <message>
        <source>There is no such program.</source>
        <translation>Dieses Programm gibt es nicht.</translation>
    </message>
    <message>
        <source>Choose a Python</source>
        <translation>Python wählen</translation>
    </message>
    <message>
        <source>The copy has none of the original&apos;s signatures, so no outputs were compared.</source>
        <translation>Die Kopie hat keine der Signaturen des Originals, daher wurden keine Ausgaben verglichen.</translation>
    </message>
    <message>
        <source>The original has no signature that runs with deterministic outputs, so none were compared.</source>
        <translation>Das Original hat keine Signatur, die mit reproduzierbaren Ausgaben läuft, daher wurde nichts verglichen.</translation>
    </message>
    <message>
        <source>The outputs match the original&apos;s bit for bit.</source>
        <translation>Die Ausgaben stimmen bitgenau mit denen des Originals überein.</translation>
    </message>
    <message>
        <source>The outputs match the original&apos;s up to rounding: they differ by at most %1 of their range.</source>
        <translation>Die Ausgaben stimmen bis auf Rundung mit denen des Originals überein: Sie weichen um höchstens %1 ihres Wertebereichs ab.</translation>
    </message>
    <message>
        <source>The model reads %1 when it loads, so it was not loaded in TensorFlow.</source>
        <translation>Das Modell liest beim Laden %1 und wurde daher nicht an TensorFlow übergeben.</translation>
    </message>
    <message>
        <source>Loading a model in TensorFlow can run code from it, with your permissions. Check only models that you trust.</source>
        <translation>Beim Laden eines Modells in TensorFlow kann Code daraus mit Ihren Rechten ausgeführt werden. Prüfen Sie nur Modelle, denen Sie vertrauen.</translation>
    </message>
    <message>
        <source>After loading in TensorFlow %1, the values of %2 differ from those in the file.</source>
        <translation>Nach dem Laden hat TensorFlow %1 für %2 andere Werte als die Datei.</translation>
    </message>
    <message>
        <source>%1 rejected the synthetic inputs, which may only mean that it needs real ones.</source>
        <translation>%1 hat die synthetischen Eingaben abgelehnt; vielleicht sind nur echte nötig.</translation>
    </message>
    <message>
        <source>The model loaded, but %1 failed when it was called.</source>
        <translation>Das Modell wurde geladen, doch der Aufruf von %1 schlug fehl.</translation>
    </message>
    <message>
        <source>On synthetic inputs between 0 and 1, %1 returned NaN in %2.</source>
        <translation>Bei synthetischen Eingaben zwischen 0 und 1 hat %1 in %2 NaN geliefert.</translation>
    </message>
    <message>
        <source>TensorFlow %1 raised an error while loading %2.</source>
        <translation>TensorFlow %1 hat beim Laden von %2 einen Fehler ausgelöst.</translation>
    </message>
    <message>
        <source>TensorFlow %1 stopped while loading the model.</source>
        <translation>TensorFlow %1 brach beim Laden des Modells ab.</translation>
    </message>
    <message>
        <source>Your own TensorFlow loads the model, compares each variable with the file, and calls each signature on synthetic inputs.</source>
        <translation>Ihr eigenes TensorFlow lädt das Modell, vergleicht jede Variable mit der Datei und ruft jede Signatur mit synthetischen Eingaben auf.</translation>
    </message>
</context>
<context>
    <name>test</name>
    <message>
        <source>the host</source>
        <translation>dem Host</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The process that restores the model did not finish.</source>
        <translation>Der Prozess, der das Modell wiederherstellt, wurde nicht fertig.</translation>
    </message>
    <message>
        <source>A call failed: %1.</source>
        <translation>Ein Aufruf ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened.</source>
        <translation>%1 hat sich seit dem Öffnen geändert.</translation>
    </message>
    <message>
        <source>The variables do not fit in memory</source>
        <translation>Die Variablen passen nicht in den Speicher</translation>
    </message>
    <message>
        <source>Spread the variables over more devices. For serving, export without the optimizer&apos;s state, which can be twice the size of the weights.</source>
        <translation>Verteilen Sie die Variablen auf mehr Geräte. Exportieren Sie für das Serving ohne den Optimizer-Zustand, der doppelt so groß wie die Gewichte sein kann.</translation>
    </message>
    <message>
        <source>TensorFlow did not load the model</source>
        <translation>TensorFlow hat das Modell nicht geladen</translation>
    </message>
    <message>
        <source>Deal with the other findings first. If there are none, try the TensorFlow release that wrote the model, with the packages that it used.</source>
        <translation>Beheben Sie zuerst die anderen Befunde. Gibt es keine, versuchen Sie es mit der TensorFlow-Version, mit der das Modell erstellt wurde, und den damals verwendeten Paketen.</translation>
    </message>
    <message>
        <source>Variables in TensorFlow differ from the file</source>
        <translation>Variablen in TensorFlow weichen von der Datei ab</translation>
    </message>
    <message>
        <source>Something writes to them after the restore. Look for an initializer in the model&apos;s main op, or in the code that loads it.</source>
        <translation>Etwas überschreibt sie nach der Wiederherstellung. Suchen Sie nach einem Initializer in der Main-Op des Modells oder im Code, der es lädt.</translation>
    </message>
    <message>
        <source>A signature failed when it was called</source>
        <translation>Der Aufruf einer Signatur ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>A signature returned NaN</source>
        <translation>Eine Signatur hat NaN geliefert</translation>
    </message>
    <message>
        <source>Call it with real data, and find the first bad op with tf.debugging.enable_check_numerics().</source>
        <translation>Rufen Sie sie mit echten Daten auf und finden Sie die erste fehlerhafte Op mit tf.debugging.enable_check_numerics().</translation>
    </message>
    <message>
        <source>Do not use the copy. Export again with one repair at a time, to find the one at fault.</source>
        <translation>Verwenden Sie die Kopie nicht. Exportieren Sie erneut mit jeweils nur einer Reparatur, um die verantwortliche zu finden.</translation>
    </message>
    <message>
        <source>The TensorFlow check did not finish</source>
        <translation>Die TensorFlow-Prüfung wurde nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Values changed during the transfer to memory</source>
        <translation>Werte haben sich auf dem Weg in den Speicher verändert</translation>
    </message>
    <message>
        <source>The files are intact. Run the test again; if the fault recurs, suspect the GPU, its slot or the machine&apos;s memory, and look for errors with “nvidia-smi -q -d ECC”.</source>
        <translation>Die Dateien sind intakt. Wiederholen Sie den Test; tritt der Fehler wieder auf, kommen die Karte, ihr Steckplatz oder der Arbeitsspeicher des Rechners infrage. Suchen Sie dann mit „nvidia-smi -q -d ECC“ nach Fehlern.</translation>
    </message>
    <message>
        <source>The restore test stopped unexpectedly</source>
        <translation>Der Wiederherstellungstest endete vorzeitig</translation>
    </message>
    <message>
        <source>This does not indicate a problem with the model. Run the test on the CPU to check the files, and look in the system log for driver or out-of-memory errors.</source>
        <translation>Das deutet nicht auf ein Problem des Modells hin. Führen Sie den Test auf der CPU aus, um die Dateien zu prüfen, und suchen Sie im Systemlog nach Treiberfehlern oder Speichermangel.</translation>
    </message>
    <message>
        <source>Call it with real data. If it fails with the same error, the message names the op to look at.</source>
        <translation>Rufen Sie sie mit echten Daten auf. Scheitert sie mit derselben Meldung, nennt diese die Op, die Sie prüfen sollten.</translation>
    </message>
    <message>
        <source>The copy&apos;s outputs differ from the original&apos;s</source>
        <translation>Die Kopie berechnet andere Ausgaben als das Original</translation>
    </message>
    <message>
        <source>Allow it more time, or load the model in that Python yourself to see its full output.</source>
        <translation>Geben Sie ihr mehr Zeit, oder laden Sie das Modell selbst in diesem Python, um alle Ausgaben zu sehen.</translation>
    </message>
    <message>
        <source>%1 needs %2 on %3, but only %4 were left. In total, the tensors for that device need %5, and it had %6 of its %7 free.</source>
        <translation>%1 braucht %2 auf %3, wofür die verbliebenen %4 nicht reichten. Zusammen brauchen die Tensoren für dieses Gerät %5, und frei waren %6 von %7.</translation>
    </message>
    <message>
        <source>They may fit if you stop the other programs that use the device.</source>
        <translation>Vielleicht passen sie, wenn Sie die anderen Programme beenden, die das Gerät nutzen.</translation>
    </message>
    <message>
        <source>The tensors need %1 on %2. TensorFlow reserves %3 of the %4 that are free there, so it will probably run out of memory.</source>
        <translation>Die Tensoren brauchen %1 auf %2. TensorFlow hält %3 der dort freien %4 zurück, daher wird ihm wohl der Speicher ausgehen.</translation>
    </message>
    <message>
        <source>TensorFlow reads all the tensors of a restore into host memory before it copies them to a GPU. They need %1, but only %2 of host memory are free.</source>
        <translation>TensorFlow liest alle Tensoren einer Wiederherstellung in den Hauptspeicher, bevor es sie auf eine GPU kopiert. Sie brauchen %1, und dort sind %2 frei.</translation>
    </message>
    <message>
        <source>The data that arrived in the memory of %1 does not match its checksum, though the file does: %2.</source>
        <translation>Was auf %1 im Speicher ankam, passt nicht zur Prüfsumme, die Datei dagegen schon: %2.</translation>
    </message>
    <message>
        <source>Reopen it and start again.</source>
        <translation>Öffnen Sie das Modell erneut und beginnen Sie von vorn.</translation>
    </message>
</context>
<context>
    <name>transfer</name>
    <message>
        <source>The copy has the keys of %1, so they cannot be renamed or stripped. Do that to the copy.</source>
        <translation>Die Kopie hat die Schlüssel von %1, daher lassen sie sich nicht umbenennen oder entfernen. Tun Sie das in der Kopie.</translation>
    </message>
    <message>
        <source>No weight of %1 is known to belong in %2. Pair them yourself.</source>
        <translation>Von keinem Gewicht aus %1 ist bekannt, dass es in %2 gehört. Ordnen Sie sie selbst zu.</translation>
    </message>
    <message>
        <source>Nothing fits %1. Pair those, or let them keep the values of %2.</source>
        <translation>Für %1 passt nichts. Ordnen Sie diese zu, oder lassen Sie ihnen die Werte von %2.</translation>
    </message>
    <message>
        <source>%1 is no Keras file, so there is no .weights.h5 for it.</source>
        <translation>%1 ist keine Keras-Datei, daher gibt es dafür keine .weights.h5.</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>Aus %1.</translation>
    </message>
    <message>
        <source>Write %2 with %1 variable of %3.</source>
        <translation>%2 mit %1 Variable aus %3 schreiben.</translation>
    </message>
    <message>
        <source>Write %2 with %1 variables of %3.</source>
        <translation>%2 mit %1 Variablen aus %3 schreiben.</translation>
    </message>
    <message>
        <source>Converted to a narrower type: %1.</source>
        <translation>In einen schmaleren Typ umgewandelt: %1.</translation>
    </message>
    <message>
        <source>Optimizer state that cannot follow its weight is the new model&apos;s.</source>
        <translation>Optimiererzustand, der seinem Gewicht nicht folgen kann, ist der des neuen Modells.</translation>
    </message>
    <message>
        <source>The vocabulary is the new model&apos;s, and must be the one that the weights were trained with.</source>
        <translation>Das Vokabular ist das des neuen Modells und muss dasselbe sein, mit dem die Gewichte trainiert wurden.</translation>
    </message>
    <message>
        <source>These keep their new values: %1.</source>
        <translation>Diese behalten ihre neuen Werte: %1.</translation>
    </message>
    <message>
        <source>These are drawn from their initializers: %1.</source>
        <translation>Diese werden aus ihren Initialisierern gezogen: %1.</translation>
    </message>
    <message>
        <source>Kept from the new model.</source>
        <translation>Aus dem neuen Modell beibehalten.</translation>
    </message>
    <message>
        <source>Drawn anew.</source>
        <translation>Neu gezogen.</translation>
    </message>
    <message>
        <source>Left unused: %1.</source>
        <translation>Ungenutzt: %1.</translation>
    </message>
</context>
<context>
    <name>tree</name>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Custom gradients</source>
        <translation>Custom Gradients</translation>
    </message>
    <message>
        <source>%1 of graph %2</source>
        <translation>%1 von Graph %2</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Contents of the model</source>
        <translation>Inhalt des Modells</translation>
    </message>
    <message>
        <source>XLA modules</source>
        <translation>XLA-Module</translation>
    </message>
</context>
<context>
    <name>unchecked</name>
    <message>
        <source>whether a weight has changed since it was saved (HDF5 keeps no checksums)</source>
        <translation>ob sich ein Gewicht seit dem Speichern geändert hat (HDF5 führt keine Prüfsummen)</translation>
    </message>
    <message>
        <source>the values of the variables (this is the graph alone)</source>
        <translation>die Werte der Variablen (dies ist nur der Graph)</translation>
    </message>
    <message>
        <source>whether the graph runs</source>
        <translation>ob der Graph läuft</translation>
    </message>
    <message>
        <source>whether a constant has changed since it was saved (a graph keeps no checksums)</source>
        <translation>ob sich eine Konstante seit dem Speichern geändert hat (ein Graph führt keine Prüfsummen)</translation>
    </message>
    <message>
        <source>whether this machine has the GPUs that it asks for</source>
        <translation>ob dieser Rechner die verlangten GPUs hat</translation>
    </message>
    <message>
        <source>the values</source>
        <translation>die Werte</translation>
    </message>
    <message>
        <source>whether the weights fit your model (match them to it)</source>
        <translation>ob die Gewichte zu Ihrem Modell passen (gleichen Sie sie damit ab)</translation>
    </message>
    <message>
        <source>%1 other step</source>
        <translation>%1 weiterer Schritt</translation>
    </message>
    <message>
        <source>%1 other steps</source>
        <translation>%1 weitere Schritte</translation>
    </message>
    <message>
        <source>whether the pickle is safe to load</source>
        <translation>ob sich das Pickle gefahrlos laden lässt</translation>
    </message>
    <message>
        <source>the zip&apos;s own checksums of its uncompressed members</source>
        <translation>die eigenen Prüfsummen des Zips für seine unkomprimierten Einträge</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>the contents of its variant tensors, such as iterator state</source>
        <translation>der Inhalt der Variant-Tensoren, etwa der Zustand eines Iterators</translation>
    </message>
    <message>
        <source>its weights (no one HDF5 file beside it is plainly theirs)</source>
        <translation>seine Gewichte (keine HDF5-Datei daneben gehört eindeutig dazu)</translation>
    </message>
    <message>
        <source>whether Keras really loads it (it is judged by tables of what each release accepts)</source>
        <translation>ob Keras es wirklich lädt (beurteilt wird nach Tabellen dessen, was jede Version akzeptiert)</translation>
    </message>
    <message>
        <source>some of its signatures, which are too many to follow</source>
        <translation>einige seiner Signaturen, die zu viele sind, um ihnen zu folgen</translation>
    </message>
    <message>
        <source>an XLA module in an encoding that Savelens does not read</source>
        <translation>ein XLA-Modul in einer Kodierung, die Savelens nicht liest</translation>
    </message>
    <message>
        <source>whether TensorFlow has what its XLA modules call (%1)</source>
        <translation>ob TensorFlow hat, was seine XLA-Module aufrufen (%1)</translation>
    </message>
    <message>
        <source>whether its signatures run on your inputs</source>
        <translation>ob seine Signaturen mit Ihren Eingaben laufen</translation>
    </message>
    <message>
        <source>the placement inside its most deeply nested loops, branches and calls</source>
        <translation>die Platzierung in seinen am tiefsten verschachtelten Schleifen, Zweigen und Aufrufen</translation>
    </message>
</context>
<context>
    <name>values</name>
    <message>
        <source>Use a checkpoint from before training diverged. Lower the learning rate or clip the gradients, and find the first bad op with tf.debugging.enable_check_numerics().</source>
        <translation>Verwenden Sie einen Checkpoint aus der Zeit, bevor das Training divergierte. Senken Sie die Lernrate oder clippen Sie die Gradienten, und finden Sie die erste fehlerhafte Op mit tf.debugging.enable_check_numerics().</translation>
    </message>
    <message>
        <source>There are infinite values in %1.</source>
        <translation>Es gibt unendliche Werte in %1.</translation>
    </message>
    <message>
        <source>Export the values</source>
        <translation>Werte exportieren</translation>
    </message>
    <message>
        <source>%1 was left out: %2.</source>
        <translation>%1 wurde weggelassen: %2.</translation>
    </message>
    <message>
        <source>%1 was converted: %2.</source>
        <translation>%1 wurde konvertiert: %2.</translation>
    </message>
    <message>
        <source>Writing the values…</source>
        <translation>Werte werden geschrieben…</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>not all values could be read</source>
        <translation>nicht alle Werte waren lesbar</translation>
    </message>
    <message>
        <source>no finite value</source>
        <translation>kein endlicher Wert</translation>
    </message>
    <message>
        <source>%1 zero</source>
        <translation>%1 null</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 zwischen %2 und %3</translation>
    </message>
    <message>
        <source>Axis %1 has only %2 entries.</source>
        <translation>Achse %1 hat nur %2 Einträge.</translation>
    </message>
    <message>
        <source>Heat map of this slice. Click to go there.</source>
        <translation>Heatmap dieses Slices. Ein Klick springt zur Stelle.</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>Werte werden gelesen…</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>The tensor is empty.</source>
        <translation>Der Tensor ist leer.</translation>
    </message>
    <message>
        <source>The file that holds these values is missing, or too short.</source>
        <translation>Die Datei mit diesen Werten fehlt oder ist zu kurz.</translation>
    </message>
    <message>
        <source>A tensor of the type %1 has no values to show.</source>
        <translation>Ein Tensor vom Typ %1 hat keine anzeigbaren Werte.</translation>
    </message>
    <message>
        <source>Go to first NaN</source>
        <translation>Zum ersten NaN</translation>
    </message>
    <message>
        <source>Go to first ∞</source>
        <translation>Zum ersten ∞</translation>
    </message>
    <message>
        <source>Copy the selected cells, or this slice</source>
        <translation>Gewählte Zellen oder diesen Slice kopieren</translation>
    </message>
    <message>
        <source>Export as .npy, .npz or .safetensors</source>
        <translation>Als .npy, .npz oder .safetensors exportieren</translation>
    </message>
    <message>
        <source>Slice, as in NumPy</source>
        <translation>Slice, wie in NumPy</translation>
    </message>
    <message>
        <source>Copied %1 value</source>
        <translation>%1 Wert kopiert</translation>
    </message>
    <message>
        <source>Copied %1 values</source>
        <translation>%1 Werte kopiert</translation>
    </message>
    <message>
        <source>Weights contain NaN or infinity</source>
        <translation>Gewichte enthalten NaN oder Unendlich</translation>
    </message>
    <message>
        <source>%1 value is NaN, in %2. TensorFlow restores it silently, and anything computed from it is NaN too.</source>
        <translation>%1 Wert ist NaN, in %2. TensorFlow stellt ihn kommentarlos wieder her, und was daraus berechnet wird, ist ebenfalls NaN.</translation>
    </message>
    <message>
        <source>%1 values are NaN, in %2. TensorFlow restores them silently, and anything computed from them is NaN too.</source>
        <translation>%1 Werte sind NaN, in %2. TensorFlow stellt sie kommentarlos wieder her, und was daraus berechnet wird, ist ebenfalls NaN.</translation>
    </message>
    <message>
        <source>Masks and best-so-far trackers use infinity on purpose; in a weight it means an overflow.</source>
        <translation>Masken und Bestwert-Tracker enthalten sie absichtlich; in einem Gewicht bedeuten sie einen Überlauf.</translation>
    </message>
    <message>
        <source>Enter an index or a colon for each of the %1 axes, with at most two colons.</source>
        <translation>Geben Sie für jede der %1 Achsen einen Index oder einen Doppelpunkt an, höchstens zwei Doppelpunkte.</translation>
    </message>
    <message>
        <source>The charts appear once you download the values.</source>
        <translation>Die Diagramme erscheinen, sobald Sie die Werte heruntergeladen haben.</translation>
    </message>
    <message>
        <source>The tensor&apos;s shape is invalid.</source>
        <translation>Die Form des Tensors ist ungültig.</translation>
    </message>
    <message>
        <source>Previous slice</source>
        <translation>Vorheriger Slice</translation>
    </message>
    <message>
        <source>Next slice</source>
        <translation>Nächster Slice</translation>
    </message>
    <message>
        <source>At most %1 entries per axis at a time</source>
        <translation>Höchstens %1 je Achse auf einmal</translation>
    </message>
    <message>
        <source>At most %1 cells can be copied. Export them instead.</source>
        <translation>Mehr als %1 Zellen lassen sich nicht kopieren. Exportieren Sie sie.</translation>
    </message>
    <message>
        <source>Nothing, if that is meant. Otherwise:</source>
        <translation>Nichts, wenn das gewollt ist. Andernfalls:</translation>
    </message>
    <message>
        <source>The weights have exploded</source>
        <translation>Die Gewichte sind explodiert</translation>
    </message>
    <message>
        <source>Resume from the last sound step, with a lower learning rate or with clipped gradients.</source>
        <translation>Setzen Sie beim letzten gesunden Schritt fort, mit kleinerer Lernrate oder beschnittenen Gradienten.</translation>
    </message>
    <message>
        <source>Export the last step from before the run diverged, to resume from.</source>
        <translation>Den letzten Schritt vor der Divergenz exportieren, um dort fortzusetzen.</translation>
    </message>
</context>
<context>
    <name>variables</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Filter by name, type or shape</source>
        <translation>Nach Name, Typ oder Form filtern</translation>
    </message>
    <message>
        <source>Export all as .npz or .safetensors</source>
        <translation>Alle als .npz oder .safetensors exportieren</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
</context>
<context>
    <name>verdict</name>
    <message>
        <source>The model could not be fetched.</source>
        <translation>Das Modell konnte nicht abgerufen werden.</translation>
    </message>
    <message>
        <source>No model could be read here.</source>
        <translation>Hier ließ sich kein Modell lesen.</translation>
    </message>
    <message>
        <source>The files show no error, but the restore test did not pass.</source>
        <translation>Die Dateien zeigen keinen Fehler, doch der Wiederherstellungstest wurde nicht bestanden.</translation>
    </message>
    <message>
        <source>TensorFlow will not find this model in its folder.</source>
        <translation>TensorFlow wird dieses Modell in seinem Ordner nicht finden.</translation>
    </message>
    <message>
        <source>This checkpoint does not fit the other model.</source>
        <translation>Dieser Checkpoint passt nicht zum anderen Modell.</translation>
    </message>
    <message>
        <source>TensorFlow will refuse to load this model.</source>
        <translation>TensorFlow wird dieses Modell nicht laden.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 can be repaired.</source>
        <translation>Reparierbar: %1.</translation>
    </message>
    <message>
        <source>It can be repaired.</source>
        <translation>Das ist reparierbar.</translation>
    </message>
    <message>
        <source>All can be repaired.</source>
        <translation>Alle sind reparierbar.</translation>
    </message>
    <message>
        <source>The values were not checked.</source>
        <translation>Die Werte wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>No fault found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Check the values</source>
        <translation>Werte prüfen</translation>
    </message>
    <message>
        <source>Download %1 and check it</source>
        <translation>%1 herunterladen und prüfen</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Checking the values…</source>
        <translation>Werte werden geprüft…</translation>
    </message>
    <message>
        <source>Export fixed copy…</source>
        <translation>Reparierte Kopie…</translation>
    </message>
    <message>
        <source>Not all of this model could be read.</source>
        <translation>Dieses Modell ließ sich nicht vollständig lesen.</translation>
    </message>
    <message>
        <source>No fault found in what was checked.</source>
        <translation>Im Geprüften wurde kein Problem gefunden.</translation>
    </message>
    <message>
        <source>Nothing was repaired: the copy is the same as the original.</source>
        <translation>Nichts wurde repariert: Die Kopie gleicht dem Original.</translation>
    </message>
    <message>
        <source>The copy was written and checked.</source>
        <translation>Die Kopie wurde geschrieben und geprüft.</translation>
    </message>
    <message>
        <source>No fault is left in what was checked.</source>
        <translation>Im Geprüften bleiben keine Probleme.</translation>
    </message>
    <message>
        <source>No fault is left.</source>
        <translation>Es bleiben keine Probleme.</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>This model will not work correctly.</source>
        <translation>Dieses Modell wird nicht richtig funktionieren.</translation>
    </message>
    <message>
        <source>No error found, but there are warnings.</source>
        <translation>Kein Fehler gefunden, aber es gibt Warnungen.</translation>
    </message>
    <message>
        <source>The values have not been downloaded, so they were not checked.</source>
        <translation>Die Werte wurden nicht heruntergeladen und daher nicht geprüft.</translation>
    </message>
    <message>
        <source>Remaining: %1.</source>
        <translation>Verbleibend: %1.</translation>
    </message>
    <message>
        <source>Nothing was repaired: the copy is the same as the original, but its “checkpoint” file points to the copy.</source>
        <translation>Nichts wurde repariert: Die Kopie gleicht dem Original, doch ihre Datei „checkpoint“ nennt die Kopie.</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <translation>Wird erneut geprüft…</translation>
    </message>
    <message>
        <source>Choose the GPUs that it must load on to check its placement.</source>
        <translation>Wählen Sie die GPUs, auf denen es laden muss, um die Platzierung zu beurteilen.</translation>
    </message>
    <message>
        <source>Keras cannot rebuild this model.</source>
        <translation>Keras kann dieses Modell nicht wieder aufbauen.</translation>
    </message>
    <message>
        <source>%1 finding is ignored.</source>
        <translation>%1 Befund wird übergangen.</translation>
    </message>
    <message>
        <source>%1 findings are ignored.</source>
        <translation>%1 Befunde werden übergangen.</translation>
    </message>
    <message>
        <source>No fault found but what is ignored.</source>
        <translation>Kein Fehler gefunden außer den übergangenen.</translation>
    </message>
</context>
<context>
    <name>verdicts</name>
    <message>
        <source>The check stopped: %1</source>
        <translation>Die Prüfung brach ab: %1</translation>
    </message>
    <message>
        <source>Looking for the models…</source>
        <translation>Modelle werden gesucht…</translation>
    </message>
    <message>
        <source>Checking model %1 of %2…</source>
        <translation>Modell %1 von %2 wird geprüft…</translation>
    </message>
    <message>
        <source>%1 models, %2 with errors</source>
        <translation>%1 Modelle, %2 mit Fehlern</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>Noch nicht geprüft.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Double-click a model to open it.</source>
        <translation>Ein Doppelklick öffnet das Modell.</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>Bericht speichern…</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>%1 belongs to the model, so nothing was written there.</source>
        <translation>%1 gehört zum Modell, daher wurde dort nichts geschrieben.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep what is shown</source>
        <translation>Anzeige behalten</translation>
    </message>
    <message>
        <source>The files have changed since they were read.</source>
        <translation>Die Dateien haben sich seit dem Lesen geändert.</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>Geöffnete Modelle</translation>
    </message>
    <message>
        <source>Open any file of a model</source>
        <translation>Eine beliebige Datei eines Modells öffnen</translation>
    </message>
    <message>
        <source>Open a model&apos;s folder</source>
        <translation>Den Ordner eines Modells öffnen</translation>
    </message>
    <message>
        <source>About Savelens</source>
        <translation>Über Savelens</translation>
    </message>
    <message>
        <source>Savelens %1 inspects, diagnoses and repairs TensorFlow checkpoints and graphs.</source>
        <translation>Savelens %1 untersucht, diagnostiziert und repariert TensorFlow-Checkpoints und -Graphen.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 other here</source>
        <translation>%1 weiteres hier</translation>
    </message>
    <message>
        <source>%1 others here</source>
        <translation>%1 weitere hier</translation>
    </message>
    <message>
        <source>Savelens had to stop</source>
        <translation>Savelens musste abbrechen</translation>
    </message>
    <message>
        <source>Work on %1 stopped: %2</source>
        <translation>Die Arbeit an %1 brach ab: %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>A copy can be exported once the values have been checked.</source>
        <translation>Eine Kopie lässt sich exportieren, sobald die Werte geprüft sind.</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation>erstellt mit %1</translation>
    </message>
    <message>
        <source>checksums verified for %1 of %2 variables</source>
        <translation>Prüfsummen für %1 von %2 Variablen verifiziert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>GPUs of the target machine</source>
        <translation>GPUs des Zielrechners</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>dieser Rechner</translation>
    </message>
    <message>
        <source>TensorFlow of the target machine</source>
        <translation>TensorFlow des Zielrechners</translation>
    </message>
    <message>
        <source>Must load on</source>
        <translation>Zielrechner</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>Gradienten</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>savelens: there is no display. savelens-cli does the same work in a terminal.</source>
        <translation>savelens: Es gibt kein Display. savelens-cli erledigt dieselbe Arbeit im Terminal.</translation>
    </message>
    <message>
        <source>savelens: the only display is Wayland&apos;s, and Qt lacks its plugin. Install qt6-wayland.</source>
        <translation>savelens: Die einzige Anzeige ist die von Wayland, und Qt fehlt das Plugin dafür. Installieren Sie qt6-wayland.</translation>
    </message>
    <message>
        <source>%1 of %2 variables read; they have no checksums</source>
        <translation>%1 von %2 Variablen gelesen; sie haben keine Prüfsummen</translation>
    </message>
    <message>
        <source>%1 already exists. To replace it, choose it by its full name, with the extension.</source>
        <translation>%1 existiert bereits. Um die Datei zu ersetzen, wählen Sie sie mit ihrem vollen Namen.</translation>
    </message>
    <message>
        <source>Path to load</source>
        <translation>Pfad zum Laden</translation>
    </message>
    <message>
        <source>The Keras that must load it</source>
        <translation>Das Keras, das es laden muss</translation>
    </message>
    <message>
        <source>the newest Keras</source>
        <translation>dem neuesten Keras</translation>
    </message>
    <message>
        <source>its own Keras</source>
        <translation>dessen eigenem Keras</translation>
    </message>
    <message>
        <source>without Keras</source>
        <translation>ohne Keras</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>savelens: cannot connect to the display %1. Over SSH, log in again with “ssh -X”. savelens-cli does the same work in a terminal.</source>
        <translation>savelens: Keine Verbindung zum Display %1. Melden Sie sich über SSH erneut mit „ssh -X“ an. savelens-cli erledigt dieselbe Arbeit im Terminal.</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Usage: savelens [PATH]...

Opens the window. PATH is a model&apos;s folder, a checkpoint prefix, any file of a model,
a Keras file, a pickle, an archive, or a gs:// or s3:// URL. Several paths give one table of verdicts.
For the terminal, use savelens-cli.</source>
        <translation>Aufruf: savelens [PATH]...

Öffnet das Fenster. PATH ist der Ordner eines Modells, ein Checkpoint-Präfix, eine beliebige Datei eines Modells,
eine Keras-Datei, ein Pickle, ein Archiv oder eine gs://- oder s3://-URL. Mehrere Pfade ergeben eine Tabelle der
Ergebnisse. Im Terminal verwenden Sie savelens-cli.</translation>
    </message>
</context>
<context>
    <name>wire</name>
    <message>
        <source>no valid field starts here</source>
        <translation>Hier beginnt kein gültiges Feld</translation>
    </message>
    <message>
        <source>a group is never closed</source>
        <translation>Eine Gruppe wird nie geschlossen</translation>
    </message>
    <message>
        <source>a field runs past the end of the message that holds it</source>
        <translation>Ein Feld reicht über das Ende seiner Message hinaus</translation>
    </message>
    <message>
        <source>a group ends that was never opened</source>
        <translation>Eine Gruppe endet, die nie geöffnet wurde</translation>
    </message>
    <message>
        <source>a name is not valid UTF-8</source>
        <translation>Ein Name ist kein gültiges UTF-8</translation>
    </message>
    <message>
        <source>a packed list of numbers ends in the middle of a number</source>
        <translation>Eine Zahlenliste endet mitten in einer Zahl</translation>
    </message>
</context>
<context>
    <name>xla</name>
    <message>
        <source>A compiled function has ops that XLA lacks</source>
        <translation>Eine kompilierte Funktion hat Ops, die XLA fehlen</translation>
    </message>
    <message>
        <source>Move these ops out of the function that has jit_compile=True, or do not compile it.</source>
        <translation>Nehmen Sie diese Ops aus der Funktion mit jit_compile=True heraus, oder kompilieren Sie sie nicht.</translation>
    </message>
    <message>
        <source>XLA must compile %1, and has no kernel for %2.</source>
        <translation>XLA muss %1 kompilieren und hat keinen Kernel für %2.</translation>
    </message>
    <message>
        <source>The model loads, and fails on the first call.</source>
        <translation>Das Modell lädt und scheitert beim ersten Aufruf.</translation>
    </message>
    <message>
        <source>Run the function without XLA. It may be slower, and may round differently.</source>
        <translation>Die Funktion ohne XLA ausführen. Sie kann langsamer sein und anders runden.</translation>
    </message>
    <message>
        <source>An XLA module was lowered for another platform</source>
        <translation>Ein XLA-Modul wurde für eine andere Plattform übersetzt</translation>
    </message>
    <message>
        <source>Convert for every platform that will run it: jax2tf.convert(…, native_serialization_platforms=(&quot;cpu&quot;, &quot;cuda&quot;)).</source>
        <translation>Konvertieren Sie für jede Plattform, auf der es laufen soll: jax2tf.convert(…, native_serialization_platforms=(&quot;cpu&quot;, &quot;cuda&quot;)).</translation>
    </message>
    <message>
        <source>An XLA module is too new for this TensorFlow</source>
        <translation>Ein XLA-Modul ist zu neu für dieses TensorFlow</translation>
    </message>
    <message>
        <source>Load it in a newer TensorFlow, or convert it with a JAX that is as old as the TensorFlow that has to run it.</source>
        <translation>Laden Sie es in einem neueren TensorFlow, oder konvertieren Sie es mit einem JAX, das so alt ist wie das TensorFlow, das es ausführen muss.</translation>
    </message>
    <message>
        <source>An XLA module calls a routine that TensorFlow lacks</source>
        <translation>Ein XLA-Modul ruft eine Routine auf, die TensorFlow fehlt</translation>
    </message>
    <message>
        <source>Compute that step outside the converted function, with tf.linalg for instance, or write it with ops that need no library.</source>
        <translation>Berechnen Sie diesen Schritt außerhalb der konvertierten Funktion, etwa mit tf.linalg, oder schreiben Sie ihn mit Ops, die keine Bibliothek brauchen.</translation>
    </message>
    <message>
        <source>In %1, at byte %2 of the XLA module of %3, %4.</source>
        <translation>In %1, bei Byte %2 des XLA-Moduls von %3: %4.</translation>
    </message>
    <message>
        <source>In %1, at byte %2, in the XLA module of %3, %4.</source>
        <translation>In %1, bei Byte %2, im XLA-Modul von %3: %4.</translation>
    </message>
    <message>
        <source>%1 has version %2, and TensorFlow %3 runs at most version %4.</source>
        <translation>%1 hat Version %2, und TensorFlow %3 führt höchstens Version %4 aus.</translation>
    </message>
    <message>
        <source>%1 uses StableHLO ops that TensorFlow %2 cannot read: %3.</source>
        <translation>%1 benutzt StableHLO-Ops, die TensorFlow %2 nicht lesen kann: %3.</translation>
    </message>
    <message>
        <source>It needs TensorFlow %1 or later.</source>
        <translation>Es braucht TensorFlow %1 oder neuer.</translation>
    </message>
    <message>
        <source>%1 was lowered for %2, but the target machine would run it on %3.</source>
        <translation>%1 wurde für %2 übersetzt, doch der Zielrechner würde es auf %3 ausführen.</translation>
    </message>
    <message>
        <source>%1 was lowered for %2, but this machine would run it on %3.</source>
        <translation>%1 wurde für %2 übersetzt, doch dieser Rechner würde es auf %3 ausführen.</translation>
    </message>
    <message>
        <source>Turn off the check of the platform. The module calls no platform&apos;s library, but its program stays the one that JAX chose for the other platform.</source>
        <translation>Die Prüfung der Plattform abschalten. Das Modul ruft keine Bibliothek einer Plattform auf, doch sein Programm bleibt das, das JAX für die andere Plattform gewählt hat.</translation>
    </message>
    <message>
        <source>%1 calls %2, which jaxlib provides and TensorFlow does not.</source>
        <translation>%1 ruft %2 auf, was jaxlib bereitstellt, TensorFlow aber nicht.</translation>
    </message>
    <message>
        <source>a part ends too soon</source>
        <translation>ein Teil endet zu früh</translation>
    </message>
    <message>
        <source>bytes follow the end of a section</source>
        <translation>auf das Ende eines Abschnitts folgen Bytes</translation>
    </message>
    <message>
        <source>a section&apos;s header is not valid</source>
        <translation>der Kopf eines Abschnitts ist ungültig</translation>
    </message>
    <message>
        <source>a section runs past the end of the module</source>
        <translation>ein Abschnitt reicht über das Ende des Moduls hinaus</translation>
    </message>
    <message>
        <source>a section is missing</source>
        <translation>ein Abschnitt fehlt</translation>
    </message>
    <message>
        <source>the name of an op is not valid</source>
        <translation>der Name einer Op ist ungültig</translation>
    </message>
    <message>
        <source>the table of attributes does not fit their section</source>
        <translation>die Tabelle der Attribute passt nicht zu ihrem Abschnitt</translation>
    </message>
    <message>
        <source>a region has another number of values than it declares</source>
        <translation>eine Region hat eine andere Zahl von Werten, als sie angibt</translation>
    </message>
    <message>
        <source>a list is longer than the bytes that are left</source>
        <translation>eine Liste ist länger als die übrigen Bytes</translation>
    </message>
    <message>
        <source>an index points past the end of its table</source>
        <translation>ein Index zeigt über das Ende seiner Tabelle hinaus</translation>
    </message>
    <message>
        <source>a constant has no single result</source>
        <translation>eine Konstante hat nicht genau ein Ergebnis</translation>
    </message>
    <message>
        <source>a function has no valid type</source>
        <translation>eine Funktion hat keinen gültigen Typ</translation>
    </message>
    <message>
        <source>it does not begin as MLIR bytecode does</source>
        <translation>es beginnt nicht wie MLIR-Bytecode</translation>
    </message>
    <message>
        <source>it has no function called main</source>
        <translation>es hat keine Funktion namens main</translation>
    </message>
    <message>
        <source>an op lacks an attribute that it needs</source>
        <translation>einer Op fehlt ein Attribut, das sie braucht</translation>
    </message>
    <message>
        <source>an op has too many attributes</source>
        <translation>eine Op hat zu viele Attribute</translation>
    </message>
    <message>
        <source>the bytes of a constant do not fit its type and shape</source>
        <translation>die Bytes einer Konstante passen nicht zu ihrem Typ und ihrer Form</translation>
    </message>
</context>
</TS>
