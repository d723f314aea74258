<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>analysis</name>
    <message>
        <source>TensorFlow %1</source>
        <translation>TensorFlow %1</translation>
    </message>
    <message>
        <source>TensorFlow %1 and later</source>
        <translation>TensorFlow %1 及更高版本</translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1，%2，%3</translation>
    </message>
    <message>
        <source>%1 tensor</source>
        <translation>%1 个张量</translation>
    </message>
    <message>
        <source>%1 tensors</source>
        <translation>%1 个张量</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>%1 个值</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 个值</translation>
    </message>
    <message>
        <source>values missing</source>
        <translation>值缺失</translation>
    </message>
    <message>
        <source>bad checksum</source>
        <translation>校验和错误</translation>
    </message>
    <message>
        <source>does not fit its shape</source>
        <translation>与形状不符</translation>
    </message>
    <message>
        <source>%1 NaN, %2 infinite</source>
        <translation>%1 个 NaN，%2 个无穷值</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>%1 个 NaN</translation>
    </message>
    <message>
        <source>%1 infinite</source>
        <translation>%1 个无穷值</translation>
    </message>
</context>
<context>
    <name>arrays</name>
    <message>
        <source>%1 is no NumPy array</source>
        <translation>%1 不是 NumPy 数组</translation>
    </message>
    <message>
        <source>%1 is of a type that Savelens does not read.</source>
        <translation>%1 的类型是 Savelens 无法读取的。</translation>
    </message>
    <message>
        <source>the size of %1 does not fit its shape</source>
        <translation>%1 的大小与其形状不符</translation>
    </message>
    <message>
        <source>Tensors (NumPy)</source>
        <translation>张量（NumPy）</translation>
    </message>
    <message>
        <source>an .npz file</source>
        <translation>.npz 文件</translation>
    </message>
    <message>
        <source>its header is not JSON</source>
        <translation>其文件头不是 JSON</translation>
    </message>
    <message>
        <source>Tensors (safetensors)</source>
        <translation>张量（safetensors）</translation>
    </message>
</context>
<context>
    <name>bucket</name>
    <message>
        <source>Up</source>
        <translation>上一级</translation>
    </message>
    <message>
        <source>Browse</source>
        <translation>浏览</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Listing…</source>
        <translation>正在列出…</translation>
    </message>
    <message>
        <source>The first %1 of %2 entries are shown.</source>
        <translation>共 %2 个条目，仅显示前 %1 个。</translation>
    </message>
    <message>
        <source>Enter a model&apos;s URL to open it, or a bucket to browse it. Opening downloads only the indexes and the graph, not the values.</source>
        <translation>输入模型的 URL 并打开，或输入存储桶并浏览。打开时只下载索引和计算图，不下载值。</translation>
    </message>
    <message>
        <source>“Open” opens the selected entry, or this folder if none is selected.</source>
        <translation>点击“打开”将打开所选条目；未选择时打开此文件夹。</translation>
    </message>
    <message>
        <source>There is no folder at this URL.</source>
        <translation>此 URL 处没有文件夹。</translation>
    </message>
    <message>
        <source>Open from a bucket</source>
        <translation>从存储桶打开</translation>
    </message>
    <message>
        <source>gs://bucket/folder or s3://bucket/folder</source>
        <translation>gs://bucket/folder 或 s3://bucket/folder</translation>
    </message>
</context>
<context>
    <name>bytes</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Go to byte</source>
        <translation>转到字节</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>At line %1, column %2.</source>
        <translation>位于第 %1 行第 %2 列。</translation>
    </message>
    <message>
        <source>At byte %1.</source>
        <translation>位于第 %1 字节。</translation>
    </message>
    <message>
        <source>At least %1 are missing.</source>
        <translation>至少缺少 %1。</translation>
    </message>
    <message>
        <source>Byte %1</source>
        <translation>第 %1 字节</translation>
    </message>
    <message>
        <source>%1 from byte %2</source>
        <translation>从第 %2 字节起，共 %1</translation>
    </message>
    <message>
        <source>(%1 missing)</source>
        <translation>（缺少 %1）</translation>
    </message>
    <message>
        <source>In the values of</source>
        <translation>所属张量：</translation>
    </message>
    <message>
        <source>Bytes of the file</source>
        <translation>文件的字节</translation>
    </message>
    <message>
        <source>Text of the file</source>
        <translation>文件的文本</translation>
    </message>
    <message>
        <source>readable</source>
        <translation>可读取部分</translation>
    </message>
    <message>
        <source>from the damage onward</source>
        <translation>损坏处及之后</translation>
    </message>
    <message>
        <source>The file is truncated</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>The file is corrupt here</source>
        <translation>文件从此处起无法解析</translation>
    </message>
    <message>
        <source>This is the content with its encoding or line endings corrected.</source>
        <translation>这是纠正编码或换行符之后的内容。</translation>
    </message>
</context>
<context>
    <name>checkpoint</name>
    <message>
        <source>The checkpoint&apos;s index is missing</source>
        <translation>检查点的索引缺失</translation>
    </message>
    <message>
        <source>A data file of the checkpoint is missing</source>
        <translation>检查点的数据文件缺失</translation>
    </message>
    <message>
        <source>Copy every file that shares the prefix. When several machines save, give them a folder that all of them share.</source>
        <translation>请复制具有该前缀的每个文件。多台机器共同保存时，请使用它们共享的文件夹。</translation>
    </message>
    <message>
        <source>Copy or download it again, and compare the sizes. Do not copy a checkpoint while it is being written.</source>
        <translation>请重新复制或下载，并核对大小。不要复制正在写入的检查点。</translation>
    </message>
    <message>
        <source>Saved values do not match their checksums</source>
        <translation>保存的值与校验和不符</translation>
    </message>
    <message>
        <source>Fetch the checkpoint again, or use an earlier one. If it keeps happening, suspect the disk or the memory of the machine that saves.</source>
        <translation>请重新获取检查点，或改用较早的检查点。如果反复出现，请排查执行保存的机器的磁盘或内存。</translation>
    </message>
    <message>
        <source>A file of the checkpoint was renamed</source>
        <translation>检查点的文件被重命名</translation>
    </message>
    <message>
        <source>A save did not finish</source>
        <translation>保存未完成</translation>
    </message>
    <message>
        <source>Let the save finish before the process ends. Save outside folders that a sync tool or a virus scanner watches: their locks stop the final rename.</source>
        <translation>请等保存完成后再结束进程。不要保存到同步工具或杀毒软件监视的文件夹：它们的文件锁会阻止最后的重命名。</translation>
    </message>
    <message>
        <source>Keep [ ] * ? and \ out of folder names and prefixes. They often come from formatting a Python list into the name of a run.</source>
        <translation>文件夹名和前缀中不要包含 [ ] * ? 和 \。这些字符通常是把 Python 列表格式化到运行名称中时带入的。</translation>
    </message>
    <message>
        <source>The save stopped before it had written all of %1, and left %2 behind. The values cannot be read without the index.</source>
        <translation>保存在写完 %1 之前中止，留下了 %2。没有索引就无法读取值。</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 bytes that the index describes.</source>
        <translation>索引记录了 %3 字节，而 %1 只有 %2 字节。</translation>
    </message>
    <message>
        <source>%1 have %2 of the %3 bytes that the index describes.</source>
        <translation>索引记录了 %3 字节，而 %1 总共只有 %2 字节。</translation>
    </message>
    <message>
        <source>Most values in %1 differ from what the index recorded, which suggests that the two files come from different saves.</source>
        <translation>%1 中的大多数值与索引的记录不符，说明这两个文件可能并非来自同一次保存。</translation>
    </message>
    <message>
        <source>Bytes in %1 have changed since they were saved.</source>
        <translation>%1 中的字节在保存后发生了变化。</translation>
    </message>
    <message>
        <source>Write %1 as %2.</source>
        <translation>将 %1 写为 %2。</translation>
    </message>
    <message>
        <source>Another save was interrupted, or is still running, and left %1. The checkpoint that is open is not affected. Open the unfinished one to see whether it can be rescued.</source>
        <translation>另一次保存被中断或仍在进行，留下了 %1。当前打开的检查点不受影响。可打开未完成的检查点，查看能否挽救。</translation>
    </message>
    <message>
        <source>TensorFlow does not read this kind of checkpoint</source>
        <translation>TensorFlow 不读取这种检查点</translation>
    </message>
    <message>
        <source>TensorFlow cannot join or split slices of this type</source>
        <translation>TensorFlow 无法拼接或切分此类型的切片</translation>
    </message>
    <message>
        <source>Save variables of this type unsliced, without a policy that limits the shard size, or restore them with the same partitioning.</source>
        <translation>请完整保存此类型的变量，不要使用限制分片大小的策略；或者将其恢复到相同的分区中。</translation>
    </message>
    <message>
        <source>Load it with the program that wrote it, on the same kind of machine, and save it again.</source>
        <translation>请用写出它的程序、在同类机器上加载，然后重新保存。</translation>
    </message>
    <message>
        <source>Join the slices of %1.</source>
        <translation>拼接 %1 的切片。</translation>
    </message>
    <message>
        <source>The restore requests %1 unsliced, but the checkpoint contains slices, and TensorFlow cannot join %2 slices. No values are lost.</source>
        <translation>恢复时需要完整的 %1，但检查点中保存的是切片，而 TensorFlow 无法拼接 %2 类型的切片。没有值丢失。</translation>
    </message>
    <message>
        <source>The restore requests %1 in different slices from those saved, and TensorFlow cannot split %2 tensors. No values are lost.</source>
        <translation>恢复时需要的 %1 的分块与保存时不同，而 TensorFlow 无法切分 %2 类型的张量。没有值丢失。</translation>
    </message>
    <message>
        <source>The checkpoint stores %1 in slices, and TensorFlow cannot join %2 slices. They restore only into a variable with the same partitioning.</source>
        <translation>检查点以切片形式保存了 %1，而 TensorFlow 无法拼接 %2 类型的切片。它们只能恢复到分区相同的变量中。</translation>
    </message>
    <message>
        <source>The header of %1 excludes readers of format version 1, which includes every TensorFlow release.</source>
        <translation>%1 的文件头排除了版本 1 的读取器，而所有 TensorFlow 都是这个版本。</translation>
    </message>
    <message>
        <source>%1 was saved on a big-endian machine, and TensorFlow cannot convert the byte order of a variant tensor.</source>
        <translation>%1 由大端机器保存，而 TensorFlow 无法转换 variant 的字节序。</translation>
    </message>
    <message>
        <source>A checkpoint consists of all the files that share its prefix. Copy the small .index file along with the large .data files.</source>
        <translation>检查点由前缀相同的所有文件组成。复制较大的 .data 文件时，请一并复制较小的 .index 文件。</translation>
    </message>
    <message>
        <source>A data file of the checkpoint is truncated</source>
        <translation>检查点的数据文件被截断</translation>
    </message>
    <message>
        <source>Keep the file names and layout that TensorFlow writes; browsers and cloud drives may change them. If a script asks for a “.ckpt file”, give it the prefix that the files share.</source>
        <translation>请保留 TensorFlow 生成的文件名和位置，浏览器和网盘可能会改动它们。脚本要求提供“.ckpt 文件”时，请传入这些文件共同的前缀。</translation>
    </message>
    <message>
        <source>TensorFlow reads this path as a glob pattern</source>
        <translation>TensorFlow 会把此路径当作通配模式</translation>
    </message>
    <message>
        <source>%1 is missing, and so are the data files. Only the graph of this checkpoint is left.</source>
        <translation>%1 不存在，也没有任何数据文件。此检查点只剩下计算图。</translation>
    </message>
    <message>
        <source>%1 is missing. It holds the name, type, shape and position of every tensor, so the values cannot be read without it.</source>
        <translation>%1 不存在。它记录了每个张量的名称、类型、形状和位置，没有它就无法读取值。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>%1 are missing.</source>
        <translation>%1 不存在。</translation>
    </message>
    <message>
        <source>Copy the .index and .data files from the same save together, and never let two jobs save under the same prefix.</source>
        <translation>请将同一次保存的 .index 和 .data 文件一起复制，切勿让两个作业使用同一前缀保存。</translation>
    </message>
    <message>
        <source>TensorFlow treats a checkpoint&apos;s path as a glob pattern, and the pattern %1 does not match itself.</source>
        <translation>TensorFlow 查找检查点时会把路径当作通配模式，而模式 %1 无法匹配其自身。</translation>
    </message>
    <message>
        <source>Copy the model to a path without glob characters.</source>
        <translation>将模型复制到不含通配字符的路径。</translation>
    </message>
    <message>
        <source>TensorFlow looks for %2, but that file is named %1.</source>
        <translation>TensorFlow 查找的是 %2，而对应的文件却名为 %1。</translation>
    </message>
    <message>
        <source>The save stopped just before its last step: %1 was never renamed to %2.</source>
        <translation>保存恰好在最后一步之前中止：%1 未能改名为 %2。</translation>
    </message>
    <message>
        <source>Take the object graph from %1. Its checksum shows it to be the same as the lost one.</source>
        <translation>从 %1 取用对象图。其校验和表明它与丢失的对象图相同。</translation>
    </message>
    <message>
        <source>TensorFlow treats a checkpoint&apos;s path as a glob pattern. %1 matches itself here, so it loads, but on another system or beside other files it may not.</source>
        <translation>TensorFlow 将检查点的路径视为 glob 模式。%1 在此处与自身匹配，因此可以加载，但在其他系统上或旁边有其他文件时可能无法加载。</translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>%1 must end in .html or .md.</source>
        <translation>%1 必须以 .html 或 .md 结尾。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>“fix” can repair %1.</source>
        <translation>“fix”可修复其中 %1 项。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Reading values</source>
        <translation>正在读取值</translation>
    </message>
    <message>
        <source>Packed in</source>
        <translation>打包于</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>写入方</translation>
    </message>
    <message>
        <source>Also here</source>
        <translation>此处还有</translation>
    </message>
    <message>
        <source>TensorFlow says</source>
        <translation>TensorFlow 报错</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>修改建议</translation>
    </message>
    <message>
        <source>The log %1 cannot be read: %2.</source>
        <translation>无法读取日志 %1：%2。</translation>
    </message>
    <message>
        <source>Confirmed: </source>
        <translation>已确认：</translation>
    </message>
    <message>
        <source>The log says</source>
        <translation>日志原文</translation>
    </message>
    <message>
        <source>“fix” would</source>
        <translation>“fix”将会</translation>
    </message>
    <message>
        <source>Other causes</source>
        <translation>其他原因</translation>
    </message>
    <message>
        <source>Extracting</source>
        <translation>正在提取</translation>
    </message>
    <message>
        <source>Converted</source>
        <translation>已转换</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Wrote %1 tensor to %2.</source>
        <translation>已将 %1 个张量写入 %2。</translation>
    </message>
    <message>
        <source>Wrote %1 tensors to %2.</source>
        <translation>已将 %1 个张量写入 %2。</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Nothing here can be repaired, so nothing was written.</source>
        <translation>没有可修复的内容，因此未写入任何文件。</translation>
    </message>
    <message>
        <source>This was a dry run: nothing was written.</source>
        <translation>本次为试运行，未写入任何文件。</translation>
    </message>
    <message>
        <source>In TensorFlow</source>
        <translation>在 TensorFlow 中</translation>
    </message>
    <message>
        <source>%1 has no variable %2.</source>
        <translation>%1 没有变量 %2。</translation>
    </message>
    <message>
        <source>%1 has no key %2.</source>
        <translation>%1 没有键 %2。</translation>
    </message>
    <message>
        <source>There is no rule “%1”. “rules” lists them.</source>
        <translation>没有规则“%1”。可用“rules”列出所有规则。</translation>
    </message>
    <message>
        <source>Writing and checking the copy</source>
        <translation>正在写入并检查副本</translation>
    </message>
    <message>
        <source>The copy was written to %1, but not checked in TensorFlow.</source>
        <translation>副本已写入 %1，但未在 TensorFlow 中检查。</translation>
    </message>
    <message>
        <source>%1 has no function %2.</source>
        <translation>%1 没有函数 %2。</translation>
    </message>
    <message>
        <source>%1 must end in .svg, .dot or .json.</source>
        <translation>%1 必须以 .svg、.dot 或 .json 结尾。</translation>
    </message>
    <message>
        <source>%1 has variables, but no graph to draw.</source>
        <translation>%1 有变量，但没有可绘制的计算图。</translation>
    </message>
    <message>
        <source>Wrote %1 box to %2.</source>
        <translation>已将 %1 个方框写入 %2。</translation>
    </message>
    <message>
        <source>Wrote %1 boxes to %2.</source>
        <translation>已将 %1 个方框写入 %2。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Unpickling would import</source>
        <translation>反序列化时会导入</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>cannot be placed</source>
        <translation>无法放置</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>放置</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Gradient of</source>
        <translation>求导对象</translation>
    </message>
    <message>
        <source>Custom gradients</source>
        <translation>自定义梯度</translation>
    </message>
    <message>
        <source>Size of the graph</source>
        <translation>计算图大小</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>%1 layer</source>
        <translation>%1 个层</translation>
    </message>
    <message>
        <source>%1 layers</source>
        <translation>%1 个层</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>%1, with %2 nodes</source>
        <translation>%1 个，共 %2 个节点</translation>
    </message>
    <message>
        <source>Ops</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Found while reading: %1. Run “diagnose” for the details.</source>
        <translation>读取时发现 %1。运行“diagnose”可查看详情。</translation>
    </message>
    <message>
        <source>Print one JSON object and nothing else</source>
        <translation>仅输出一个 JSON 对象</translation>
    </message>
    <message>
        <source>Write a repaired copy, and check it</source>
        <translation>写入修复后的副本并检查</translation>
    </message>
    <message>
        <source>Show the plan and write nothing</source>
        <translation>仅显示计划，不写入任何文件</translation>
    </message>
    <message>
        <source>Then load the copy and the original in this Python&apos;s TensorFlow, and compare their outputs.</source>
        <translation>随后在此 Python 的 TensorFlow 中加载副本和原模型，并比较两者的输出。</translation>
    </message>
    <message>
        <source>The log; - is standard input</source>
        <translation>日志；- 表示标准输入</translation>
    </message>
    <message>
        <source>Compare two models: variables, values, nodes and signatures</source>
        <translation>比较两个模型的变量、值、节点和签名</translation>
    </message>
    <message>
        <source>The first model</source>
        <translation>第一个模型</translation>
    </message>
    <message>
        <source>Write tensors as .npy, .npz or .safetensors</source>
        <translation>将张量写为 .npy、.npz 或 .safetensors</translation>
    </message>
    <message>
        <source>The new file</source>
        <translation>新文件</translation>
    </message>
    <message>
        <source>List the rules</source>
        <translation>列出规则</translation>
    </message>
    <message>
        <source>%1. “savelens-cli --help” shows the usage.</source>
        <translation>%1。可用“savelens-cli --help”查看用法。</translation>
    </message>
    <message>
        <source>Find out what is wrong with a model</source>
        <translation>找出模型的问题</translation>
    </message>
    <message>
        <source>Skip the rules that read tensor values</source>
        <translation>跳过需要读取张量值的规则</translation>
    </message>
    <message>
        <source>Also write a report to this new .html or .md file</source>
        <translation>同时将报告写入这个新的 .html 或 .md 文件</translation>
    </message>
    <message>
        <source>Lay the graph out, and write it as .svg, .dot or .json</source>
        <translation>对计算图进行布局，并写为 .svg、.dot 或 .json</translation>
    </message>
    <message>
        <source>Draw the top level as it is in the file, with its calls</source>
        <translation>按文件中的原样绘制顶层及其调用</translation>
    </message>
    <message>
        <source>Use the dark theme&apos;s colours in an SVG</source>
        <translation>在 SVG 中使用深色主题的配色</translation>
    </message>
    <message>
        <source>Restore every tensor onto its device, and verify it there</source>
        <translation>将每个张量恢复到其设备上，并就地验证</translation>
    </message>
    <message>
        <source>auto (the GPUs if there are any), cpu, cuda or cuda:N</source>
        <translation>auto（有 GPU 则使用 GPU）、cpu、cuda 或 cuda:N</translation>
    </message>
    <message>
        <source>Also load and call the model in this Python&apos;s TensorFlow.</source>
        <translation>同时在此 Python 的 TensorFlow 中加载并调用模型。</translation>
    </message>
    <message>
        <source>Drop the optimizer&apos;s state</source>
        <translation>删除优化器状态</translation>
    </message>
    <message>
        <source>the path is empty</source>
        <translation>路径为空</translation>
    </message>
    <message>
        <source>Stop TensorFlow after this time; %1 by default</source>
        <translation>超过此时间后停止 TensorFlow；默认为 %1</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 2.14</source>
        <translation>“%1”不是 2.14 这样的版本号</translation>
    </message>
    <message>
        <source>Inspects, diagnoses and repairs TensorFlow checkpoints and graphs.</source>
        <translation>查看、诊断和修复 TensorFlow 检查点与计算图。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Stopped by an unexpected error: %1</source>
        <translation>因意外错误而停止：%1</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>%1 of %2 variables fit</source>
        <translation>%2 个变量中有 %1 个匹配</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>This restore</source>
        <translation>本次恢复</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>未证明</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>训练步</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>There is not enough memory for “%1”.</source>
        <translation>内存不足，无法执行“%1”。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The copy would have %1.</source>
        <translation>副本中仍会有 %1。</translation>
    </message>
    <message>
        <source>Check that it restores into this graph or model</source>
        <translation>检查能否恢复到该计算图或模型中</translation>
    </message>
    <message>
        <source>Check that it loads on one machine with N GPUs</source>
        <translation>检查能否在一台有 N 个 GPU 的机器上加载</translation>
    </message>
    <message>
        <source>Check that it loads in this TensorFlow version, such as 2.14</source>
        <translation>检查能否在该版本的 TensorFlow 中加载，如 2.14</translation>
    </message>
    <message>
        <source>Specify a command.</source>
        <translation>请指定命令。</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>配对依据</translation>
    </message>
    <message>
        <source>candidates: %1</source>
        <translation>候选：%1</translation>
    </message>
    <message>
        <source>More models, summarized in one table of verdicts</source>
        <translation>更多模型，结论汇总在一张表中</translation>
    </message>
    <message>
        <source>Max diff</source>
        <translation>最大差值</translation>
    </message>
    <message>
        <source>Rel. diff</source>
        <translation>相对差值</translation>
    </message>
    <message>
        <source>first %1 shown; --json lists all</source>
        <translation>仅前 %1 项；--json 可输出全部</translation>
    </message>
    <message>
        <source>The second model</source>
        <translation>第二个模型</translation>
    </message>
    <message>
        <source>Path to load</source>
        <translation>加载路径</translation>
    </message>
    <message>
        <source>decoded as code page 437, since the zip specifies no encoding</source>
        <translation>按代码页 437 读取，因为 zip 未注明编码</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标环境</translation>
    </message>
    <message>
        <source>Matched against</source>
        <translation>匹配对象</translation>
    </message>
    <message>
        <source>To apply it, pass “--only %1”.</source>
        <translation>需用“--only %1”指定此修复。</translation>
    </message>
    <message>
        <source>Most likely: </source>
        <translation>最可能：</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>most likely first</source>
        <translation>按可能性从高到低</translation>
    </message>
    <message>
        <source>Misleading hint</source>
        <translation>误导性提示</translation>
    </message>
    <message>
        <source>To confirm the cause, pass the model&apos;s path after the log&apos;s path.</source>
        <translation>要确认原因，请在日志路径之后给出模型路径。</translation>
    </message>
    <message>
        <source>Paths in the log</source>
        <translation>日志中的路径</translation>
    </message>
    <message>
        <source>The model, to confirm the cause against its files</source>
        <translation>用于确认原因的模型</translation>
    </message>
    <message>
        <source>Identify the cause of the error in a log</source>
        <translation>指出日志中错误的原因</translation>
    </message>
    <message>
        <source>The tensors to write; all by default</source>
        <translation>要写入的张量；未指定则写入全部</translation>
    </message>
    <message>
        <source>The available repairs are opt-in, so nothing was written.</source>
        <translation>这里的修复只在您要求时才会进行，因此未写入任何文件。</translation>
    </message>
    <message>
        <source>Apply only this rule&apos;s repair; may be repeated</source>
        <translation>仅执行此规则的修复；可重复指定</translation>
    </message>
    <message>
        <source>Clear all devices instead of moving only the faulty nodes</source>
        <translation>清除所有设备设置，而不只是移动有问题的节点</translation>
    </message>
    <message>
        <source>Restore this variable of OTHER from this key; may be repeated</source>
        <translation>将该键的值赋给 OTHER 的该变量；可重复指定</translation>
    </message>
    <message>
        <source>Draw this function</source>
        <translation>绘制该函数</translation>
    </message>
    <message>
        <source>Draw what this signature computes; by default the serving signature</source>
        <translation>绘制该签名的计算内容；默认为服务签名</translation>
    </message>
    <message>
        <source>Expand every scope and draw every node</source>
        <translation>展开所有作用域，并为每个节点绘制方框</translation>
    </message>
    <message>
        <source>%1 has no signature %2 with outputs to draw.</source>
        <translation>%1 没有带可绘制输出的签名 %2。</translation>
    </message>
    <message>
        <source>Available: %1.</source>
        <translation>现有的是 %1。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Savelens has not run any of it</source>
        <translation>Savelens 未运行其中任何内容</translation>
    </message>
    <message>
        <source>Exclusive size</source>
        <translation>独占大小</translation>
    </message>
    <message>
        <source>%1 of the 2 GiB limit</source>
        <translation>%1，上限 2 GiB</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Ops exist in</source>
        <translation>算子支持版本</translation>
    </message>
    <message>
        <source>Read the values and show their minimum, maximum and mean</source>
        <translation>读取值，并给出最小值、最大值和均值</translation>
    </message>
    <message>
        <source>List a model&apos;s contents</source>
        <translation>列出模型的内容</translation>
    </message>
    <message>
        <source>Free before</source>
        <translation>原可用</translation>
    </message>
    <message>
        <source>File read</source>
        <translation>文件读取</translation>
    </message>
    <message>
        <source>Pinned copy</source>
        <translation>锁页内存复制</translation>
    </message>
    <message>
        <source>%1, which is %2% of the maximum</source>
        <translation>%1，为上限的 %2%</translation>
    </message>
    <message>
        <source>“%1” must be auto, cpu, cuda or cuda:N</source>
        <translation>“%1”不是 auto、cpu、cuda 或 cuda:N 之一</translation>
    </message>
    <message>
        <source>First measure the file read and host-to-GPU copy rates</source>
        <translation>先测量读取文件和向 GPU 传输数据的速度</translation>
    </message>
    <message>
        <source>Check that load_model() of this Keras version loads it, such as 3.10</source>
        <translation>检查该 Keras 版本的 load_model() 能否加载它，例如 3.10</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 3.10</source>
        <translation>“%1”不是 3.10 这样的版本号</translation>
    </message>
    <message>
        <source>“%1” is not a form that can be written</source>
        <translation>“%1”不是可以写出的形式</translation>
    </message>
    <message>
        <source>Write the model in another form, and check that</source>
        <translation>以另一种形式写出模型并加以检查</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>读取方</translation>
    </message>
    <message>
        <source>%1: %2, not readable</source>
        <translation>%1：%2，无法读取</translation>
    </message>
    <message>
        <source>%1: %2, %3 ops, %4</source>
        <translation>%1：%2，%3 个算子，%4</translation>
    </message>
    <message>
        <source>Clear all devices</source>
        <translation>清除所有设备设置</translation>
    </message>
    <message>
        <source>The form to write: keras, saved_model or frozen</source>
        <translation>要写出的形式：keras、saved_model 或 frozen</translation>
    </message>
    <message>
        <source>Feed the graph at this node; may be repeated</source>
        <translation>在此节点向计算图提供输入；可重复指定</translation>
    </message>
    <message>
        <source>Cut the graph after this node; may be repeated</source>
        <translation>在此节点之后裁剪计算图；可重复指定</translation>
    </message>
    <message>
        <source>Make a scalar input a constant, as in is_training=false</source>
        <translation>将标量输入变为常量，例如 is_training=false</translation>
    </message>
    <message>
        <source>Follow this signature; by default the serving one</source>
        <translation>使用此签名；默认为服务签名</translation>
    </message>
    <message>
        <source>The name of the new SavedModel&apos;s signature</source>
        <translation>新 SavedModel 的签名名称</translation>
    </message>
    <message>
        <source>%1 needs --to saved_model or --to frozen.</source>
        <translation>%1 需要 --to saved_model 或 --to frozen。</translation>
    </message>
    <message>
        <source>“%1” must be a name and a value, as in is_training=false.</source>
        <translation>“%1”必须是名称和值，例如 is_training=false。</translation>
    </message>
    <message>
        <source>Give an input&apos;s open sizes, as in image=1,224,224,3</source>
        <translation>指定输入中未定的尺寸，例如 image=1,224,224,3</translation>
    </message>
    <message>
        <source>“%1” must be a name and a shape, as in image=1,224,224,3.</source>
        <translation>“%1”必须是名称和形状，例如 image=1,224,224,3。</translation>
    </message>
    <message>
        <source>%1 has no signature %2 with outputs.</source>
        <translation>%1 没有带输出的签名 %2。</translation>
    </message>
    <message>
        <source>Give a signature another name; may be repeated</source>
        <translation>重命名签名；可重复指定</translation>
    </message>
    <message>
        <source>Drop a signature; may be repeated</source>
        <translation>删除签名；可重复指定</translation>
    </message>
    <message>
        <source>family, device, placement, bytes, arithmetic, activations or finding</source>
        <translation>family、device、placement、bytes、arithmetic、activations 或 finding</translation>
    </message>
    <message>
        <source>“%1” must be family, device, placement, bytes, arithmetic, activations or finding</source>
        <translation>“%1”必须是 family、device、placement、bytes、arithmetic、activations 或 finding</translation>
    </message>
    <message>
        <source>Also draw the backward pass and the optimizer</source>
        <translation>同时绘制反向传播和优化器</translation>
    </message>
    <message>
        <source>Also list the shape of every top-level tensor</source>
        <translation>同时列出每个顶层张量的形状</translation>
    </message>
    <message>
        <source>Also list the weights</source>
        <translation>同时列出权重</translation>
    </message>
    <message>
        <source>List the layers with their shapes, parameters and arithmetic</source>
        <translation>列出各层及其形状、参数和计算量</translation>
    </message>
    <message>
        <source>Proposed source</source>
        <translation>建议的来源</translation>
    </message>
    <message>
        <source>Exit with 1 for a finding of this severity or worse: error, warning or note</source>
        <translation>出现此级别或更严重的问题时以 1 退出：error、warning 或 note</translation>
    </message>
    <message>
        <source>Set this rule&apos;s findings aside; may be repeated</source>
        <translation>忽略此规则发现的问题；可重复</translation>
    </message>
    <message>
        <source>Count values within X of each other as the same</source>
        <translation>将相差不超过 X 的值视为相同</translation>
    </message>
    <message>
        <source>Also compare what only saves and restores, and the seeds of layers</source>
        <translation>同时比较仅用于保存和恢复的部分以及各层的随机种子</translation>
    </message>
    <message>
        <source>Call the tensors by their variables&apos; names, and not by their keys</source>
        <translation>用变量名而不是键为张量命名</translation>
    </message>
    <message>
        <source>Replace a regular expression in keys or names; may be repeated</source>
        <translation>替换键或名称中的正则表达式；可重复</translation>
    </message>
    <message>
        <source>Drop the keys or names that match a regular expression; may be repeated</source>
        <translation>删除与正则表达式匹配的键或名称；可重复</translation>
    </message>
    <message>
        <source>Write OTHER with these weights, and keep its own where none fit</source>
        <translation>用这些权重写出 OTHER，没有合适权重之处保留其自身的值</translation>
    </message>
    <message>
        <source>Write a .weights.h5 for the load_weights() of OTHER</source>
        <translation>为 OTHER 的 load_weights() 写出 .weights.h5</translation>
    </message>
    <message>
        <source>Export this step of the run, as its latest</source>
        <translation>将训练的这一步导出为最新一步</translation>
    </message>
    <message>
        <source>Only a sample was read. “--all” reads every step.</source>
        <translation>仅读取了部分样本。“--all”会读取每一步。</translation>
    </message>
    <message>
        <source>To resume from it: %1</source>
        <translation>要从该步继续：%1</translation>
    </message>
    <message>
        <source>Read every step of a long run, and not a sample</source>
        <translation>读取长时间训练的每一步，而不是抽样</translation>
    </message>
    <message>
        <source>Reading the steps</source>
        <translation>正在读取各步</translation>
    </message>
    <message>
        <source>%1 is no training folder, numbered Keras file or numbered export, so it has no steps.</source>
        <translation>%1 不是训练文件夹、带编号的 Keras 文件或带编号的导出，因此没有训练步。</translation>
    </message>
    <message>
        <source>Find where a training run diverged, and its last sound step</source>
        <translation>查找训练发散的位置及最后一个正常的步</translation>
    </message>
    <message>
        <source>“%1” is not error, warning or note</source>
        <translation>“%1”不是 error、warning 或 note</translation>
    </message>
    <message>
        <source>A backslash before a closing quotation mark has joined several arguments: %1. Leave it out.</source>
        <translation>右引号前的反斜杠使多个参数连在了一起：%1。请去掉该反斜杠。</translation>
    </message>
    <message>
        <source>PATH is a folder, a checkpoint prefix, any file of a model, a Keras file, a pickle, an archive, or the gs:// or s3:// URL of any of these.
Exit status: 0, nothing wrong; 1, the model has an error; 2, the command could not run.</source>
        <translation>PATH 可以是文件夹、检查点前缀、模型的任一文件、Keras 文件、pickle 文件、归档文件，或以上任意一种的 gs:// 或 s3:// URL。
退出状态：0 表示没有问题；1 表示模型有错误；2 表示命令无法运行。</translation>
    </message>
    <message>
        <source>The new folder for the copy, or a new gs:// or s3:// prefix</source>
        <translation>存放副本的新文件夹，或新的 gs:// 或 s3:// 前缀</translation>
    </message>
</context>
<context>
    <name>cloud</name>
    <message>
        <source>You are not signed in to reach %1 (%2).</source>
        <translation>尚未登录，无法访问 %1（%2）。</translation>
    </message>
    <message>
        <source>Access to %1 was denied (%2).</source>
        <translation>访问 %1 被拒绝（%2）。</translation>
    </message>
    <message>
        <source>There is no bucket called “%1”.</source>
        <translation>没有名为“%1”的存储桶。</translation>
    </message>
    <message>
        <source>%1 was replaced or deleted while it was being read.</source>
        <translation>%1 在读取过程中被替换或删除。</translation>
    </message>
    <message>
        <source>Run “gcloud auth application-default login”, or set GOOGLE_APPLICATION_CREDENTIALS to a key file. On a Google Cloud machine, set SAVELENS_USE_METADATA_SERVER=1 to use its own account.</source>
        <translation>请运行“gcloud auth application-default login”，或将 GOOGLE_APPLICATION_CREDENTIALS 设为密钥文件的路径。在 Google Cloud 机器上，可设置 SAVELENS_USE_METADATA_SERVER=1 以使用该机器自己的账号。</translation>
    </message>
    <message>
        <source>Ask for the role Storage Object Viewer on the bucket, or sign in with an account that has it.</source>
        <translation>请申请该存储桶的 Storage Object Viewer 角色，或使用具有该角色的账号登录。</translation>
    </message>
    <message>
        <source>There is no such bucket</source>
        <translation>存储桶不存在</translation>
    </message>
    <message>
        <source>Check the network and any proxy, and open the model again.</source>
        <translation>请检查网络和代理，然后重新打开模型。</translation>
    </message>
    <message>
        <source>A file was replaced while it was open</source>
        <translation>文件在打开期间被替换</translation>
    </message>
    <message>
        <source>Open the model again. If a job is still saving there, open a step that it has finished.</source>
        <translation>请重新打开模型。如果仍有作业在向该位置保存，请打开已保存完毕的训练步。</translation>
    </message>
    <message>
        <source>%3 refused a request for %1 (%2).</source>
        <translation>%3 拒绝了对 %1 的请求（%2）。</translation>
    </message>
    <message>
        <source>%3 could not be reached for %1 (%2).</source>
        <translation>访问 %1 时无法连接 %3（%2）。</translation>
    </message>
    <message>
        <source>This account is not allowed to read the bucket</source>
        <translation>此账号无权读取存储桶</translation>
    </message>
    <message>
        <source>The message gives the reason. An object encrypted with a customer-supplied key must first be downloaded with that key.</source>
        <translation>原因见消息内容。用您自己的密钥加密的对象，需要先用该密钥下载。</translation>
    </message>
    <message>
        <source>This does not indicate a problem with the model.</source>
        <translation>这并不说明模型有问题。</translation>
    </message>
    <message>
        <source>The bucket requires credentials</source>
        <translation>存储桶需要凭据</translation>
    </message>
    <message>
        <source>Sign in with the gcloud or the aws command, or set their usual variables.</source>
        <translation>请用 gcloud 或 aws 命令登录，或设置它们常用的环境变量。</translation>
    </message>
    <message>
        <source>Ask for the right to list and read its objects, or sign in with an account that has it.</source>
        <translation>请申请列出和读取其对象的权限，或使用有此权限的账号登录。</translation>
    </message>
    <message>
        <source>The bucket refused the request</source>
        <translation>存储桶拒绝了请求</translation>
    </message>
    <message>
        <source>Check the name after gs:// or s3://.</source>
        <translation>请检查 gs:// 或 s3:// 后面的名称。</translation>
    </message>
    <message>
        <source>The bucket cannot be reached</source>
        <translation>无法连接存储桶</translation>
    </message>
    <message>
        <source>Run “aws configure” or “aws sso login”, or set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. On an AWS machine, set SAVELENS_USE_METADATA_SERVER=1 to use its own role.</source>
        <translation>请运行“aws configure”或“aws sso login”，或设置 AWS_PROFILE，或设置 AWS_ACCESS_KEY_ID 和 AWS_SECRET_ACCESS_KEY。在 AWS 机器上，设置 SAVELENS_USE_METADATA_SERVER=1 可使用其自身的角色。</translation>
    </message>
    <message>
        <source>Ask for s3:ListBucket and s3:GetObject on the bucket, or choose a profile that has them.</source>
        <translation>请申请该存储桶的 s3:ListBucket 和 s3:GetObject 权限，或选择有这些权限的配置文件。</translation>
    </message>
</context>
<context>
    <name>compare</name>
    <message>
        <source>%1 changed</source>
        <translation>有变化 %1</translation>
    </message>
    <message>
        <source>%1 only in A</source>
        <translation>A 独有 %1</translation>
    </message>
    <message>
        <source>%1 only in B</source>
        <translation>B 独有 %1</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>No tensors were compared.</source>
        <translation>未比较任何张量。</translation>
    </message>
    <message>
        <source>Tensors: %1.</source>
        <translation>张量：%1。</translation>
    </message>
    <message>
        <source>Only one of them has a graph.</source>
        <translation>只有一方有计算图。</translation>
    </message>
    <message>
        <source>The graphs are the same.</source>
        <translation>计算图相同。</translation>
    </message>
    <message>
        <source>The graphs have %1 difference.</source>
        <translation>计算图有 %1 处差异。</translation>
    </message>
    <message>
        <source>The graphs have %1 differences.</source>
        <translation>计算图有 %1 处差异。</translation>
    </message>
    <message>
        <source>moved to %1</source>
        <translation>已移至 %1</translation>
    </message>
    <message>
        <source>only in A</source>
        <translation>A 独有</translation>
    </message>
    <message>
        <source>only in B</source>
        <translation>B 独有</translation>
    </message>
    <message>
        <source>damaged or missing values</source>
        <translation>值损坏或缺失</translation>
    </message>
    <message>
        <source>values, %1 not finite</source>
        <translation>值不同，%1 个非有限值</translation>
    </message>
    <message>
        <source>values</source>
        <translation>值不同</translation>
    </message>
    <message>
        <source>graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>%1 cannot be compared.</source>
        <translation>无法比较 %1。</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Heat map of the difference</source>
        <translation>差异热力图</translation>
    </message>
    <message>
        <source>Any file of the model to compare with</source>
        <translation>要比较的模型的任一文件</translation>
    </message>
    <message>
        <source>A is %1, and B is %2</source>
        <translation>A 为 %1，B 为 %2</translation>
    </message>
    <message>
        <source>What has changed?</source>
        <translation>有哪些变化？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Steps, newest first. Click one to compare with it</source>
        <translation>训练步，从新到旧排列。点击即可与之比较</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1（当前打开）</translation>
    </message>
    <message>
        <source>Choose a second model, or drop it on the window, to see which variables, values, nodes and signatures differ.</source>
        <translation>选择第二个模型或将其拖放到窗口中，即可查看哪些变量、值、节点和签名不同。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>%1 of %2 values</source>
        <translation>%2 个值中的 %1 个</translation>
    </message>
    <message>
        <source>Same values</source>
        <translation>值相同</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Show it in the graph</source>
        <translation>在计算图中显示</translation>
    </message>
    <message>
        <source>asset</source>
        <translation>资源文件</translation>
    </message>
    <message>
        <source>%1 identical</source>
        <translation>相同 %1</translation>
    </message>
    <message>
        <source>%1 weight did not change.</source>
        <translation>%1 个权重未更新。</translation>
    </message>
    <message>
        <source>%1 weights did not change.</source>
        <translation>%1 个权重未更新。</translation>
    </message>
    <message>
        <source>did not change</source>
        <translation>未更新</translation>
    </message>
    <message>
        <source>Max diff</source>
        <translation>最大差值</translation>
    </message>
    <message>
        <source>Rel. diff</source>
        <translation>相对差值</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Other weights changed, but this one did not. It is frozen, or no gradient reaches it.</source>
        <translation>其他权重已变化，此权重却没有。它已被冻结，或没有梯度传到它。</translation>
    </message>
    <message>
        <source>values differ</source>
        <translation>值不同</translation>
    </message>
    <message>
        <source>%1 renamed or transposed</source>
        <translation>%1 个已重命名或转置</translation>
    </message>
    <message>
        <source>%1 within the tolerance</source>
        <translation>%1 个在容差之内</translation>
    </message>
    <message>
        <source>A graph of layers cannot be compared with one of ops.</source>
        <translation>层构成的图无法与算子构成的图比较。</translation>
    </message>
    <message>
        <source>transposed</source>
        <translation>已转置</translation>
    </message>
    <message>
        <source>transposed, as %1</source>
        <translation>已转置为 %1</translation>
    </message>
    <message>
        <source>Include what only saves and restores</source>
        <translation>包括仅用于保存和恢复的部分</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
</context>
<context>
    <name>cut</name>
    <message>
        <source>%1 gives no such tensor.</source>
        <translation>%1 不产生这样的张量。</translation>
    </message>
    <message>
        <source>The type of %1 is not known, so the graph cannot be cut there.</source>
        <translation>%1 的类型未知，因此无法在此处裁剪计算图。</translation>
    </message>
    <message>
        <source>%1 is a handle, which cannot be fed or fetched.</source>
        <translation>%1 是句柄，不能作为输入或输出。</translation>
    </message>
    <message>
        <source>%1 is %2, and only a scalar can be given a value.</source>
        <translation>%1 的形状是 %2，而只有标量才能指定值。</translation>
    </message>
    <message>
        <source>%1 has layers, and no TensorFlow graph to cut. Export it from Keras first, with model.export().</source>
        <translation>%1 只有层，没有可裁剪的 TensorFlow 计算图。请先在 Keras 中用 model.export() 导出。</translation>
    </message>
    <message>
        <source>%1 has no graph to cut. A TensorFlow 1 checkpoint needs its .meta file.</source>
        <translation>%1 没有可裁剪的计算图。TensorFlow 1 检查点需要其 .meta 文件。</translation>
    </message>
    <message>
        <source>“%1” is a keyword of Python, so it cannot be the key of an input. Choose another.</source>
        <translation>“%1”是 Python 关键字，不能用作输入的键。请另选一个。</translation>
    </message>
    <message>
        <source>The network needs the asset %1, which is missing.</source>
        <translation>网络需要资源文件 %1，但它不存在。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a signature.</source>
        <translation>“%1”不能用作签名名称。</translation>
    </message>
    <message>
        <source>Keep the %1 node that the outputs need.</source>
        <translation>保留输出所需的 %1 个节点。</translation>
    </message>
    <message>
        <source>Keep the %1 nodes that the outputs need.</source>
        <translation>保留输出所需的 %1 个节点。</translation>
    </message>
    <message>
        <source>Clear all devices.</source>
        <translation>清除所有设备设置。</translation>
    </message>
    <message>
        <source>Write the network as a frozen graph.</source>
        <translation>将网络写为冻结图。</translation>
    </message>
    <message>
        <source>Write the network as a SavedModel.</source>
        <translation>将网络写为 SavedModel。</translation>
    </message>
    <message>
        <source>The graph lacks the node of the output %1.</source>
        <translation>计算图缺少输出 %1 的节点。</translation>
    </message>
    <message>
        <source>%1 has no signature, and no likely output. Name the outputs.</source>
        <translation>%1 没有签名，也没有可能的输出。请指定输出。</translation>
    </message>
    <message>
        <source>The key %1 is given twice.</source>
        <translation>键 %1 被指定了两次。</translation>
    </message>
    <message>
        <source>%1 has no node %2.</source>
        <translation>%1 没有节点 %2。</translation>
    </message>
    <message>
        <source>Similar names: %1.</source>
        <translation>相近的名称：%1。</translation>
    </message>
    <message>
        <source>%1 lies in a loop, a branch or a compiled function, which cannot be cut open.</source>
        <translation>%1 位于循环、分支或已编译的函数中，无法从中间裁剪。</translation>
    </message>
    <message>
        <source>The network asks %1 which branch was taken, so that choice must stay an input.</source>
        <translation>网络通过 %1 获知所走的分支，因此该选择必须保留为输入。</translation>
    </message>
    <message>
        <source>%1 lies in a branch that is never taken.</source>
        <translation>%1 位于永远不会执行的分支中。</translation>
    </message>
    <message>
        <source>%1 changes the variable %2, and a frozen graph keeps no state. Write a SavedModel.</source>
        <translation>%1 会修改变量 %2，而冻结图不保存状态。请写为 SavedModel。</translation>
    </message>
    <message>
        <source>%1 needs %2 as a variable, and cannot take a constant. Write a SavedModel.</source>
        <translation>%1 要求 %2 是变量，不能接受常量。请写为 SavedModel。</translation>
    </message>
    <message>
        <source>%1 is filled from the placeholder %2, which no loader feeds.</source>
        <translation>%1 由占位符 %2 填充，而加载程序不会为它提供值。</translation>
    </message>
    <message>
        <source>The checkpoint has no value for %1.</source>
        <translation>检查点中没有 %1 的值。</translation>
    </message>
    <message>
        <source>The network needs the asset %1, and a frozen graph cannot carry files. Write a SavedModel.</source>
        <translation>网络需要资源文件 %1，而冻结图不能携带文件。请写为 SavedModel。</translation>
    </message>
    <message>
        <source>The table %1 can change, and a frozen graph keeps no state. Write a SavedModel.</source>
        <translation>表 %1 是可变的，而冻结图不保存状态。请写为 SavedModel。</translation>
    </message>
    <message>
        <source>The outputs do not depend on the input %1.</source>
        <translation>输出不依赖于输入 %1。</translation>
    </message>
    <message>
        <source>%1 takes %2, which the graph does not have.</source>
        <translation>%1 使用了 %2，但计算图中没有它。</translation>
    </message>
    <message>
        <source>The cut leaves %1 unfed. Make each an input, give it a value, or cut below it.</source>
        <translation>裁剪后 %1 没有输入值。请将其设为输入、为其指定值，或在其下游裁剪。</translation>
    </message>
    <message>
        <source>Drop %1 update that only training needs.</source>
        <translation>删除 %1 个仅训练需要的更新操作。</translation>
    </message>
    <message>
        <source>Drop %1 updates that only training needs.</source>
        <translation>删除 %1 个仅训练需要的更新操作。</translation>
    </message>
    <message>
        <source>The network needs the variables %1, and there is no checkpoint with their values.</source>
        <translation>网络需要变量 %1，但没有包含其值的检查点。</translation>
    </message>
    <message>
        <source>The checkpoint has no value that fits %1.</source>
        <translation>检查点中没有与 %1 相符的值。</translation>
    </message>
    <message>
        <source>Turn %1 variable into a constant.</source>
        <translation>将 %1 个变量变为常量。</translation>
    </message>
    <message>
        <source>Turn %1 variables into constants.</source>
        <translation>将 %1 个变量变为常量。</translation>
    </message>
    <message>
        <source>The graph would take %1, and TensorFlow reads none past 2 GiB.</source>
        <translation>计算图将占用 %1，而 TensorFlow 无法读取超过 2 GiB 的计算图。</translation>
    </message>
    <message>
        <source>Write a SavedModel, which keeps its variables apart.</source>
        <translation>请写为 SavedModel，它会单独存放变量。</translation>
    </message>
    <message>
        <source>The cut was cancelled.</source>
        <translation>裁剪已取消。</translation>
    </message>
    <message>
        <source>%1 is of the type %2, and cannot be set to “%3”.</source>
        <translation>%1 的类型是 %2，不能设为“%3”。</translation>
    </message>
    <message>
        <source>Nothing in the graph fills the table %1.</source>
        <translation>计算图中没有任何操作填充表 %1。</translation>
    </message>
</context>
<context>
    <name>details</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Name scope</source>
        <translation>名称作用域</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Custom gradient</source>
        <translation>自定义梯度</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Byte</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>问题所在</translation>
    </message>
    <message>
        <source>TensorFlow said</source>
        <translation>TensorFlow 实际报错</translation>
    </message>
    <message>
        <source>TensorFlow would say</source>
        <translation>TensorFlow 预计报错</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>修改建议</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Preview the repair…</source>
        <translation>预览修复…</translation>
    </message>
    <message>
        <source>Intact (%1)</source>
        <translation>完好（%1）</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Ops</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Called by (%1)</source>
        <translation>调用方（%1）</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Arguments (%1)</source>
        <translation>参数（%1）</translation>
    </message>
    <message>
        <source>Results (%1)</source>
        <translation>返回值（%1）</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Inputs (%1)</source>
        <translation>输入（%1）</translation>
    </message>
    <message>
        <source>Outputs (%1)</source>
        <translation>输出（%1）</translation>
    </message>
    <message>
        <source>Registered as</source>
        <translation>注册名</translation>
    </message>
    <message>
        <source>Gradient of</source>
        <translation>求导对象</translation>
    </message>
    <message>
        <source>Used by (%1)</source>
        <translation>使用方（%1）</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>any device</source>
        <translation>任意设备</translation>
    </message>
    <message>
        <source>Placed on</source>
        <translation>放置于</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>none for its types</source>
        <translation>没有支持其类型的内核</translation>
    </message>
    <message>
        <source>not in the graph</source>
        <translation>不在计算图中</translation>
    </message>
    <message>
        <source>argument</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Op</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>In function</source>
        <translation>所在函数</translation>
    </message>
    <message>
        <source>Saved as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>The first %1</source>
        <translation>前 %1 个</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Packed in</source>
        <translation>打包于</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>写入方</translation>
    </message>
    <message>
        <source>%1 function</source>
        <translation>%1 个函数</translation>
    </message>
    <message>
        <source>%1 functions</source>
        <translation>%1 个函数</translation>
    </message>
    <message>
        <source>In the bucket</source>
        <translation>存储桶中</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘上</translation>
    </message>
    <message>
        <source>The file is missing.</source>
        <translation>文件缺失。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Name in code</source>
        <translation>代码中的名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Stored in</source>
        <translation>存储于</translation>
    </message>
    <message>
        <source>Show all the values</source>
        <translation>显示所有值</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>从大到小</translation>
    </message>
    <message>
        <source>Select a variable, a node or a finding to see its details here.</source>
        <translation>选择变量、节点或诊断结果，即可在此查看详情。</translation>
    </message>
    <message>
        <source>Affects (%1)</source>
        <translation>涉及（%1）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>This is the part of the graph that could be read.</source>
        <translation>这是计算图中能够读取的部分。</translation>
    </message>
    <message>
        <source>These nodes request no device, so TensorFlow chooses one.</source>
        <translation>这些节点未请求设备，因此由 TensorFlow 选择。</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求设备</translation>
    </message>
    <message>
        <source>Expected path</source>
        <translation>应位于</translation>
    </message>
    <message>
        <source>In the module of</source>
        <translation>所在模块属于</translation>
    </message>
    <message>
        <source>It could not be read.</source>
        <translation>无法读取该模块。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Custom calls</source>
        <translation>自定义调用</translation>
    </message>
    <message>
        <source>The nodes that the picture has in this box</source>
        <translation>图中此方框所含的节点</translation>
    </message>
    <message>
        <source>Output %1</source>
        <translation>输出 %1</translation>
    </message>
    <message>
        <source>Resume from the last sound step…</source>
        <translation>从最后一个正常的步继续…</translation>
    </message>
</context>
<context>
    <name>devices</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Their size</source>
        <translation>变量大小</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>No tensor goes from one device to another.</source>
        <translation>没有张量在设备之间传输。</translation>
    </message>
    <message>
        <source>Transfers, if every node runs</source>
        <translation>传输（假设所有节点都运行）</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The top level, as placed by %1.</source>
        <translation>顶层的放置结果，依据 %1。</translation>
    </message>
    <message>
        <source>Node placement</source>
        <translation>节点的分布</translation>
    </message>
    <message>
        <source>Requested devices, including functions</source>
        <translation>节点请求的设备（含函数）</translation>
    </message>
    <message>
        <source>The graph is incomplete, so it cannot be placed.</source>
        <translation>计算图不完整，因此无法放置。</translation>
    </message>
</context>
<context>
    <name>drop</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Will the open checkpoint restore into it?</source>
        <translation>当前检查点能否恢复到其中？</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>What differs from the open model?</source>
        <translation>与当前模型有何不同？</translation>
    </message>
    <message>
        <source>in a new tab</source>
        <translation>在新标签页中</translation>
    </message>
</context>
<context>
    <name>explain</name>
    <message>
        <source>The checkpoint has no %1.</source>
        <translation>检查点中没有 %1。</translation>
    </message>
    <message>
        <source>The number %1 is the checksum of %2.</source>
        <translation>数字 %1 是 %2 的校验和。</translation>
    </message>
    <message>
        <source>Pass the weights as tf.Variable arguments, and do not close over them. If you need no gradients, save with tf.saved_model.SaveOptions(experimental_custom_gradients=False), or convert with jax2tf.convert(f, with_gradient=False).</source>
        <translation>请将权重作为 tf.Variable 参数传入，不要通过闭包捕获。如果不需要梯度，请用 tf.saved_model.SaveOptions(experimental_custom_gradients=False) 保存，或用 jax2tf.convert(f, with_gradient=False) 转换。</translation>
    </message>
    <message>
        <source>A block of the checkpoint&apos;s index is damaged.</source>
        <translation>检查点索引中有一个块已损坏。</translation>
    </message>
    <message>
        <source>The text begins with a byte order mark, or is UTF-16.</source>
        <translation>文本以字节顺序标记（BOM）开头，或采用 UTF-16 编码。</translation>
    </message>
    <message>
        <source>A text protobuf does not parse.</source>
        <translation>文本格式的 protobuf 无法解析。</translation>
    </message>
    <message>
        <source>A binary file was read as text. TensorFlow also tries that when a .meta does not parse as binary.</source>
        <translation>二进制文件被当作文本读取。.meta 无法按二进制解析时，TensorFlow 也会这样尝试。</translation>
    </message>
    <message>
        <source>Call the model on some data, or call its build(), and then load the weights.</source>
        <translation>请先用一些数据调用模型，或调用其 build()，然后再加载权重。</translation>
    </message>
    <message>
        <source>End the name in .weights.h5. For a TensorFlow checkpoint, use tf.train.Checkpoint.</source>
        <translation>请让文件名以 .weights.h5 结尾。如需 TensorFlow 检查点，请使用 tf.train.Checkpoint。</translation>
    </message>
    <message>
        <source>A device&apos;s name is not of the form /device:GPU:0.</source>
        <translation>设备名称不符合 /device:GPU:0 的形式。</translation>
    </message>
    <message>
        <source>Create the Saver outside tf.device, and leave the nodes under save/ on the CPU. Or load with allow_soft_placement=True, or with clear_devices=True.</source>
        <translation>请在 tf.device 之外创建 Saver，并将 save/ 下的节点留在 CPU 上。也可以在加载时使用 allow_soft_placement=True 或 clear_devices=True。</translation>
    </message>
    <message>
        <source>Load it in a TensorFlow that is at least as new as the JAX that exported it.</source>
        <translation>请使用不早于导出时所用 JAX 的 TensorFlow 加载。</translation>
    </message>
    <message>
        <source>The graph calls a Python function, which was not saved with it.</source>
        <translation>计算图调用了 Python 函数，而该函数没有随计算图保存。</translation>
    </message>
    <message>
        <source>The function was converted with with_gradient=False.</source>
        <translation>该函数转换时使用了 with_gradient=False。</translation>
    </message>
    <message>
        <source>Convert it with with_gradient=True, and pass its weights as variables.</source>
        <translation>请用 with_gradient=True 转换，并将权重作为变量传入。</translation>
    </message>
    <message>
        <source>Create the Saver after the model, in the same graph. To load a saved graph, use the Saver that import_meta_graph returns.</source>
        <translation>请在构建模型之后，在同一计算图中创建 Saver。要加载已保存的计算图，请使用 import_meta_graph 返回的 Saver。</translation>
    </message>
    <message>
        <source>_CHECKPOINTABLE_OBJECT_GRAPH is missing from every name-based checkpoint. TensorFlow looks for it only after the real failure.</source>
        <translation>所有基于名称的检查点都没有 _CHECKPOINTABLE_OBJECT_GRAPH。TensorFlow 是在真正的失败发生之后才去查找它的。</translation>
    </message>
    <message>
        <source>Change the call. No file is at fault.</source>
        <translation>请修改调用方式。文件没有问题。</translation>
    </message>
    <message>
        <source>Confirmed in the files</source>
        <translation>已在文件中确认</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>问题所在</translation>
    </message>
    <message>
        <source>Show it in the model</source>
        <translation>在模型中显示</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>修改建议</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>解释错误</translation>
    </message>
    <message>
        <source>Paste the error here, with its traceback.</source>
        <translation>在此粘贴错误信息及其回溯（traceback）。</translation>
    </message>
    <message>
        <source>The error log</source>
        <translation>错误日志</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Only the last %1 of the log were read.</source>
        <translation>只读取了日志的最后 %1。</translation>
    </message>
    <message>
        <source>The model is intact, but it is inside %1. Export it, and load the copy in TensorFlow.</source>
        <translation>模型完好，但打包在其他文件中：%1。请先导出，再把副本传给 TensorFlow。</translation>
    </message>
    <message>
        <source>%1 uses %2, which TensorFlow %3 supports. The file is intact; the TensorFlow that read it is too old.</source>
        <translation>%1 使用了 %2，TensorFlow %3 能够识别它。文件完好，只是读取它的 TensorFlow 版本太旧。</translation>
    </message>
    <message>
        <source>Load it in a newer TensorFlow.</source>
        <translation>请用更高版本的 TensorFlow 加载。</translation>
    </message>
    <message>
        <source>Load it in %1, which wrote it, or a newer release.</source>
        <translation>请用写入它的 %1 或更高版本加载。</translation>
    </message>
    <message>
        <source>Use its full key: %1.</source>
        <translation>请使用完整的键：%1。</translation>
    </message>
    <message>
        <source>That key is optimizer state: the checkpoint was saved without an optimizer, or with a different one.</source>
        <translation>这是优化器状态：保存时没有优化器，或使用了其他优化器。</translation>
    </message>
    <message>
        <source>The closest key is %1. Match the checkpoint to your model to see all the keys that differ, and to rename them.</source>
        <translation>其中最接近的名称是 %1。将检查点与您的模型匹配，即可查看所有不同的名称并重命名。</translation>
    </message>
    <message>
        <source>%1. This causes the same error message.</source>
        <translation>%1。这也会产生相同的报错。</translation>
    </message>
    <message>
        <source>The log %1 is longer than %2. Pass only its end, for example with “tail”.</source>
        <translation>日志 %1 超过了 %2。请只提供其末尾，例如使用“tail”。</translation>
    </message>
    <message>
        <source>The graph exceeded protobuf&apos;s limit of 2 GiB while it was being saved. Weights that a function closes over become constants, and a custom gradient stores them again. The save wrote nothing, so there is no file to open; any export in that folder is from an earlier save.</source>
        <translation>计算图在保存时超过了 protobuf 的 2 GiB 上限。函数通过闭包捕获的权重会变成常量，自定义梯度还会再存一份。这次保存没有写入任何内容，因此没有可打开的文件；该文件夹中先前导出的模型仍是旧的。</translation>
    </message>
    <message>
        <source>The file contains bfloat16 weights, which Keras writes to HDF5 but cannot read back.</source>
        <translation>文件含有 bfloat16 权重；Keras 会把它们写入 HDF5，却读不回来。</translation>
    </message>
    <message>
        <source>Keras 2.10 or earlier pickled the model on Windows, with backslashes in its file names, so unpickling finds the graph but not the weights. No values are lost: open the pickle in Savelens and export it as a SavedModel.</source>
        <translation>Keras 2.10 或更早版本在 Windows 上用 pickle 序列化了该模型，使用的名称带有反斜杠，因此反序列化时能找到计算图，却找不到权重。值并未丢失：请在 Savelens 中打开该 pickle 文件，并导出为 SavedModel。</translation>
    </message>
    <message>
        <source>The file that was read as a checkpoint index is empty or almost empty.</source>
        <translation>被当作检查点索引读取的文件几乎是空的。</translation>
    </message>
    <message>
        <source>The path ends in .index. TensorFlow then reads the index as a V1 checkpoint and finds no tensors in it.</source>
        <translation>路径以 .index 结尾。此时 TensorFlow 会把索引当作 V1 检查点读取，因而找不到任何张量。</translation>
    </message>
    <message>
        <source>Put the SavedModel in a numbered folder, such as models/digits/1, and use models/digits as the base path.</source>
        <translation>请将 SavedModel 放入以数字命名的文件夹（如 models/digits/1），并将 models/digits 作为基础路径。</translation>
    </message>
    <message>
        <source>The only graph in saved_model.pb has no tags, which happens when a frozen graph is given that name.</source>
        <translation>saved_model.pb 中唯一的计算图没有任何标签，把冻结图改成这个文件名就会如此。</translation>
    </message>
    <message>
        <source>No graph in saved_model.pb has the requested tags. A frozen graph given that name has no tags at all.</source>
        <translation>saved_model.pb 中没有带所请求标签的计算图。改成这个文件名的冻结图不带任何标签。</translation>
    </message>
    <message>
        <source>A saved tensor has a different shape from the variable that it is restored into.</source>
        <translation>保存的张量与其目标变量的形状不同。</translation>
    </message>
    <message>
        <source>The file and the model have a different number of layers with weights.</source>
        <translation>文件中带权重的层数与模型不同。</translation>
    </message>
    <message>
        <source>The weights in the file do not match the model&apos;s layers.</source>
        <translation>文件中的权重与模型的层不对应。</translation>
    </message>
    <message>
        <source>The checkpoint has slot variables from a legacy optimizer, which the optimizers of Keras 2.11 and later reject.</source>
        <translation>检查点含有旧版优化器的槽变量，Keras 2.11 及更高版本的优化器不接受它们。</translation>
    </message>
    <message>
        <source>The weights were loaded before the model had created its variables.</source>
        <translation>加载权重时，模型还没有创建用于存放权重的变量。</translation>
    </message>
    <message>
        <source>Nodes that must be colocated request different devices.</source>
        <translation>必须位于同一设备的节点请求了不同的设备。</translation>
    </message>
    <message>
        <source>A node requests a GPU, but it or a node colocated with it has no GPU kernel. The node that TensorFlow names is often not the real cause.</source>
        <translation>某个节点请求了 GPU，但它或与它绑定的节点在 GPU 上没有内核。TensorFlow 指出的节点往往不是真正的原因。</translation>
    </message>
    <message>
        <source>jax2tf wrote a module for a newer XLA than this TensorFlow includes.</source>
        <translation>jax2tf 写入的模块所需的 XLA 版本高于此 TensorFlow 自带的版本。</translation>
    </message>
    <message>
        <source>Nodes depend on each other in a cycle.</source>
        <translation>节点之间存在循环依赖。</translation>
    </message>
    <message>
        <source>The function library refers to a function that it does not contain. There is rarely a real cycle.</source>
        <translation>函数库缺少其中引用的某个函数。很少是真的存在环。</translation>
    </message>
    <message>
        <source>A saved tensor has a different type from the variable that it is restored into.</source>
        <translation>保存的张量与其目标变量的类型不同。</translation>
    </message>
    <message>
        <source>The checkpoint has values that were never restored. That is harmless if they all belong to the optimizer.</source>
        <translation>检查点中有未被使用的值。如果它们都属于优化器，则没有影响。</translation>
    </message>
    <message>
        <source>The device ran out of memory. The restore test shows whether the variables alone fit.</source>
        <translation>设备内存不足。恢复测试可以判断内存是否至少容得下变量。</translation>
    </message>
    <message>
        <source>A value became NaN. Checkpoints saved after that contain it too; an earlier one may not.</source>
        <translation>某个值变成了 NaN。此后保存的检查点也含有 NaN，较早的检查点则可能没有。</translation>
    </message>
    <message>
        <source>The request to Cloud Storage had no valid credentials.</source>
        <translation>访问 Cloud Storage 时没有有效的凭据。</translation>
    </message>
    <message>
        <source>TensorFlow adds its hint about experimental_io_device whenever a file is not found. The error has nothing to do with devices.</source>
        <translation>只要有文件找不到，TensorFlow 就会附上关于 experimental_io_device 的提示。这与设备无关。</translation>
    </message>
    <message>
        <source>The Saver prints “most likely due to a Variable name or other graph key” whenever a file or key is not found. Your graph is not the cause.</source>
        <translation>只要有文件或键找不到，Saver 就会输出“most likely due to a Variable name or other graph key”。原因不在您的计算图。</translation>
    </message>
    <message>
        <source>The Saver prints “a mismatch between the current graph and the graph from the checkpoint” for every invalid-argument error. The checkpoint is not the cause.</source>
        <translation>只要参数无效，Saver 就会输出“a mismatch between the current graph and the graph from the checkpoint”。原因不在检查点。</translation>
    </message>
    <message>
        <source>You do not need a different restore operator.</source>
        <translation>不需要改用其他恢复算子。</translation>
    </message>
    <message>
        <source>The most likely cause</source>
        <translation>最可能的原因</translation>
    </message>
    <message>
        <source>Misleading hint</source>
        <translation>误导性提示</translation>
    </message>
    <message>
        <source>Other causes, most likely first</source>
        <translation>其他原因（按可能性从高到低）</translation>
    </message>
    <message>
        <source>To confirm</source>
        <translation>如何确认</translation>
    </message>
    <message>
        <source>A layer that overrides __call__ was saved as an operator, which has lost an input.</source>
        <translation>重写了 __call__ 的层被保存成了运算符，并丢失了一个输入。</translation>
    </message>
    <message>
        <source>Define call() in place of __call__(), and save again.</source>
        <translation>请定义 call() 而不是 __call__()，然后重新保存。</translation>
    </message>
    <message>
        <source>keras_metadata.pb is cut off or damaged.</source>
        <translation>keras_metadata.pb 被截断或已损坏。</translation>
    </message>
    <message>
        <source>A layer needs a function of your own, which the loader was not given.</source>
        <translation>某个层需要您自己的函数，但加载器没有得到它。</translation>
    </message>
    <message>
        <source>A function that XLA must compile has an op that XLA lacks.</source>
        <translation>必须由 XLA 编译的函数含有 XLA 不支持的算子。</translation>
    </message>
    <message>
        <source>An op with its channels first runs on a CPU, whose kernel takes only channels last.</source>
        <translation>通道在前的算子在 CPU 上运行，而 CPU 内核只接受通道在后。</translation>
    </message>
    <message>
        <source>%1 has no signatures.</source>
        <translation>%1 没有签名。</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 含有 %2。</translation>
    </message>
    <message>
        <source>Keras %1 wrote %2.</source>
        <translation>%2 由 Keras %1 写入。</translation>
    </message>
    <message>
        <source>%1 wrote %2.</source>
        <translation>%2 由 %1 写入。</translation>
    </message>
    <message>
        <source>No node of %1 uses %2.</source>
        <translation>%1 中没有节点使用 %2。</translation>
    </message>
    <message>
        <source>The file has the node %1. So the program imported it under another prefix, or looked in another graph.</source>
        <translation>文件中有节点 %1。因此，程序导入时用了其他前缀，或是在另一个计算图中查找的。</translation>
    </message>
    <message>
        <source>Pass name=&quot;&quot; to import_graph_def(), which otherwise puts “import/” before every name.</source>
        <translation>请给 import_graph_def() 传入 name=&quot;&quot;，否则它会在每个名称前加上“import/”。</translation>
    </message>
    <message>
        <source>Put the name= that you gave import_graph_def() before %1, or nothing if that was empty.</source>
        <translation>请在 %1 前加上传给 import_graph_def() 的 name=；如果它为空，则不加任何前缀。</translation>
    </message>
    <message>
        <source>%1 has no node %2.</source>
        <translation>%1 没有节点 %2。</translation>
    </message>
    <message>
        <source>Its placeholders are %1.</source>
        <translation>其占位符有 %1。</translation>
    </message>
    <message>
        <source>There is no signature %1.</source>
        <translation>不存在签名 %1。</translation>
    </message>
    <message>
        <source>%1 is of the class %2, which some releases of Keras have, but not the one that read it.</source>
        <translation>%1 属于类 %2，某些版本的 Keras 有这个类，但读取它的版本没有。</translation>
    </message>
    <message>
        <source>Load it with the release that wrote it. If the class is your own, pass it in custom_objects.</source>
        <translation>请用写入它的版本加载。如果这是您自己的类，请通过 custom_objects 传入。</translation>
    </message>
    <message>
        <source>Load it with tf.saved_model.load(%1).</source>
        <translation>请用 tf.saved_model.load(%1) 加载。</translation>
    </message>
    <message>
        <source>Build the model in code, and restore it from the prefix %1.</source>
        <translation>请用代码构建模型，并从前缀 %1 恢复。</translation>
    </message>
    <message>
        <source>Load it with tf.compat.v1.train.import_meta_graph(%1).</source>
        <translation>请用 tf.compat.v1.train.import_meta_graph(%1) 加载。</translation>
    </message>
    <message>
        <source>Parse %1 as a GraphDef, and import it with tf.import_graph_def().</source>
        <translation>请将 %1 解析为 GraphDef，再用 tf.import_graph_def() 导入。</translation>
    </message>
    <message>
        <source>Build the model in code, and call load_weights(%1).</source>
        <translation>请用代码构建模型并调用 load_weights(%1)。</translation>
    </message>
    <message>
        <source>Load it with keras.models.load_model(%1), in a release as new as the one that wrote it.</source>
        <translation>请用 keras.models.load_model(%1) 加载，所用版本不得低于写入它的版本。</translation>
    </message>
    <message>
        <source>The model is intact. Its format is “%1”, and the call that failed reads only %2.</source>
        <translation>模型完好。其格式为“%1”，而失败的调用只能读取 %2。</translation>
    </message>
    <message>
        <source>The model is intact. TensorFlow was given %1, and the path to pass is %2.</source>
        <translation>模型完好。传给 TensorFlow 的是 %1，而应传入的路径是 %2。</translation>
    </message>
    <message>
        <source>%1 is intact, and is the right kind of path for that call.</source>
        <translation>%1 完好，也正是该调用所需的那类路径。</translation>
    </message>
    <message>
        <source>SavedModels</source>
        <translation>SavedModel</translation>
    </message>
    <message>
        <source>checkpoints</source>
        <translation>TensorFlow 检查点</translation>
    </message>
    <message>
        <source>TFLite models</source>
        <translation>TFLite 模型</translation>
    </message>
    <message>
        <source>HDF5 files</source>
        <translation>HDF5 文件</translation>
    </message>
    <message>
        <source>%1 is an intact binary GraphDef.</source>
        <translation>%1 是完好的二进制 GraphDef。</translation>
    </message>
    <message>
        <source>frozen graphs</source>
        <translation>GraphDef 冻结图</translation>
    </message>
    <message>
        <source>The graph is intact. It is in text form, and the program parsed it as binary.</source>
        <translation>计算图完好。它是文本格式，程序却按二进制解析。</translation>
    </message>
    <message>
        <source>Parse it with google.protobuf.text_format.Parse().</source>
        <translation>请用 google.protobuf.text_format.Parse() 解析。</translation>
    </message>
    <message>
        <source>The format of %1 is “%2”, which Keras 3 does not load.</source>
        <translation>%1 的格式为“%2”，Keras 3 不加载这种格式。</translation>
    </message>
    <message>
        <source>Build the model with tf_keras, and call load_weights() on the checkpoint&apos;s prefix.</source>
        <translation>请用 tf_keras 构建模型，并对检查点的前缀调用 load_weights()。</translation>
    </message>
    <message>
        <source>%1 is a name-based checkpoint, as TensorFlow 1 wrote them, and the program expects an object-based one.</source>
        <translation>%1 是基于名称的检查点（即 TensorFlow 1 写入的格式），而程序需要基于对象的检查点。</translation>
    </message>
    <message>
        <source>%1 is object-based, so the program did not open it by its prefix, which is %2.</source>
        <translation>%1 是基于对象的，可见程序没有通过前缀打开它。其前缀是 %2。</translation>
    </message>
    <message>
        <source>The SavedModel lies directly in %1.</source>
        <translation>SavedModel 直接位于 %1 中。</translation>
    </message>
    <message>
        <source>Use %1 as the base path.</source>
        <translation>请将 %1 作为基础路径。</translation>
    </message>
    <message>
        <source>%1 is intact here, and the program could not open %2. It ran in another folder, on another machine, or without permission to read the file.</source>
        <translation>%1 在这里是完好的，而程序无法打开 %2。程序是在其他文件夹或其他机器上运行的，或者没有读取该文件的权限。</translation>
    </message>
    <message>
        <source>Give the program the absolute path.</source>
        <translation>请向程序提供绝对路径。</translation>
    </message>
    <message>
        <source>%1 does have the key %2.</source>
        <translation>%1 确实有键 %2。</translation>
    </message>
    <message>
        <source>The other steps in its folder were not checked.</source>
        <translation>未检查其文件夹中的其他步。</translation>
    </message>
    <message>
        <source>No variable of %1 has the shape %2.</source>
        <translation>%1 中没有形状为 %2 的变量。</translation>
    </message>
    <message>
        <source>%1 is the saved shape of %2.</source>
        <translation>%1 是 %2 保存时的形状。</translation>
    </message>
    <message>
        <source>The number of layers with weights in %1 is %2, and not %3.</source>
        <translation>%1 中带权重的层数是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>Those in the file are %1.</source>
        <translation>文件中的是 %1。</translation>
    </message>
    <message>
        <source>In these files, its values match that checksum.</source>
        <translation>在这些文件中，它的值与该校验和一致。</translation>
    </message>
    <message>
        <source>%1 has none of the faults that give this error.</source>
        <translation>%1 没有任何会引发此错误的问题。</translation>
    </message>
    <message>
        <source>So the program read other files, or these have changed since.</source>
        <translation>因此，程序读取的是其他文件，或者这些文件后来有过改动。</translation>
    </message>
    <message>
        <source>The files of %1 neither confirm this cause nor rule it out.</source>
        <translation>%1 的文件既不能证实也不能排除此原因。</translation>
    </message>
    <message>
        <source>This explains an earlier error in the log. The last one is not recognised.</source>
        <translation>这解释的是日志中较早的一个错误。最后一个错误无法识别。</translation>
    </message>
    <message>
        <source>The log is about %1, and %2 is another file.</source>
        <translation>日志涉及的是 %1，而 %2 是另一个文件。</translation>
    </message>
    <message>
        <source>Not recognised. Savelens recognises errors from saving, loading, restoring, serving and converting a model. If this is such an error, provide the whole log, or open the model.</source>
        <translation>无法识别。Savelens 能识别保存、加载、恢复、部署和转换模型时的错误。如果属于这类错误，请提供完整日志，或打开模型。</translation>
    </message>
    <message>
        <source>Not recognised.</source>
        <translation>无法识别。</translation>
    </message>
    <message>
        <source>The traceback shows only that the program failed while %1.</source>
        <translation>回溯只能表明程序在%1时失败。</translation>
    </message>
    <message>
        <source>Look at the last frame that is in your own code. A file that this call left may be incomplete.</source>
        <translation>请查看属于您自己代码的最后一个栈帧。此调用留下的文件可能不完整。</translation>
    </message>
    <message>
        <source>Drop the model on Savelens, or run “diagnose” on it, to see whether its files are at fault.</source>
        <translation>请将模型拖放到 Savelens 上，或对其运行“diagnose”，以查看问题是否出在文件上。</translation>
    </message>
    <message>
        <source>%1 has a fault, which may or may not be the cause. “diagnose” describes it.</source>
        <translation>%1 有一处问题，但不一定就是原因。“diagnose”会给出说明。</translation>
    </message>
    <message>
        <source>No error was found in %1, so compare the releases that wrote it and that read it.</source>
        <translation>未在 %1 中发现错误，因此请比较写入和读取它的版本。</translation>
    </message>
    <message>
        <source>Other code can raise this error too, and the log does not show the call.</source>
        <translation>其他代码也可能引发此错误，而日志没有显示是哪个调用。</translation>
    </message>
    <message>
        <source>saving a Keras model</source>
        <translation>保存 Keras 模型</translation>
    </message>
    <message>
        <source>loading a Keras model</source>
        <translation>加载 Keras 模型</translation>
    </message>
    <message>
        <source>restoring a checkpoint</source>
        <translation>恢复检查点</translation>
    </message>
    <message>
        <source>importing a graph</source>
        <translation>导入计算图</translation>
    </message>
    <message>
        <source>converting a model</source>
        <translation>转换模型</translation>
    </message>
    <message>
        <source>writing a SavedModel</source>
        <translation>写入 SavedModel 模型</translation>
    </message>
    <message>
        <source>using a TFLite model</source>
        <translation>使用 TFLite 模型</translation>
    </message>
    <message>
        <source>freezing a graph</source>
        <translation>冻结计算图</translation>
    </message>
    <message>
        <source>unpickling a model</source>
        <translation>用 pickle 反序列化模型</translation>
    </message>
    <message>
        <source>pickling or copying a model</source>
        <translation>用 pickle 序列化模型或复制模型</translation>
    </message>
    <message>
        <source>loading weights into a model</source>
        <translation>向模型加载权重</translation>
    </message>
    <message>
        <source>saving a model&apos;s weights</source>
        <translation>保存模型权重</translation>
    </message>
    <message>
        <source>loading a model from TensorFlow Hub</source>
        <translation>从 TensorFlow Hub 加载模型</translation>
    </message>
    <message>
        <source>loading a SavedModel</source>
        <translation>加载 SavedModel 模型</translation>
    </message>
    <message>
        <source>saving a checkpoint</source>
        <translation>保存检查点</translation>
    </message>
    <message>
        <source>Pass the prefix that the checkpoint&apos;s files share, without .index, .data or .meta, or use tf.train.latest_checkpoint(folder).</source>
        <translation>请传入检查点各文件共用的前缀，不带 .index、.data 或 .meta，或使用 tf.train.latest_checkpoint(folder)。</translation>
    </message>
    <message>
        <source>Restore by prefix, or have “savelens-cli fix” write the file.</source>
        <translation>请通过前缀恢复，或让“savelens-cli fix”写出该文件。</translation>
    </message>
    <message>
        <source>A {type} tensor was saved in different slices from those that the restore requests, as happens with MaxShardSizePolicy or a partitioner. TensorFlow cannot join or split slices of that type. No values are lost.</source>
        <translation>某个 {type} 张量保存时的切片与恢复时请求的不同，使用 MaxShardSizePolicy 或分区器时就会如此。TensorFlow 无法合并或拆分这种类型的切片。值并未丢失。</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to {path}, which is a folder. The checkpoint was saved with the folder itself as its prefix, so its files are named just .index and .data-…, and are hidden. No values are lost. This is not a bucket permissions problem.</source>
        <translation>“checkpoint”文件指向 {path}，而这是一个文件夹。保存检查点时把文件夹本身当成了前缀，因此其文件名只有 .index 和 .data-…，成了隐藏文件。值并未丢失。这不是存储桶权限问题。</translation>
    </message>
    <message>
        <source>A tensor&apos;s bytes are corrupt: they have changed since they were saved. Savelens identifies the tensor in the checkpoint from the stored checksum.</source>
        <translation>某个张量的字节已损坏：它们在保存后发生了变化。Savelens 可根据存储的校验和在检查点中找出该张量。</translation>
    </message>
    <message>
        <source>A .data file is shorter than the index says. It was cut off by a copy, a download or a full disk, or belongs to another save.</source>
        <translation>某个 .data 文件比索引记录的短。它在复制、下载时或因磁盘已满而被截断，或者属于另一次保存。</translation>
    </message>
    <message>
        <source>The file is not a TensorFlow checkpoint&apos;s index. Usually one of the checkpoint&apos;s files was passed in place of its prefix.</source>
        <translation>该文件不是 TensorFlow 检查点的索引。通常是传入了检查点的某个文件，而不是其前缀。</translation>
    </message>
    <message>
        <source>TensorFlow was given {path}.</source>
        <translation>传给 TensorFlow 的是 {path}。</translation>
    </message>
    <message>
        <source>{path} is not a TensorFlow checkpoint. Its ending is that of another format, which the Saver cannot read.</source>
        <translation>{path} 不是 TensorFlow 检查点。其扩展名属于另一种格式，Saver 无法读取。</translation>
    </message>
    <message>
        <source>Restore from a checkpoint&apos;s prefix. Or read the arrays with their own library, and assign them to the variables in code.</source>
        <translation>请从检查点的前缀恢复。也可以用相应的库读取数组，再在代码中赋给变量。</translation>
    </message>
    <message>
        <source>{path} is a Keras file or a graph, not a checkpoint.</source>
        <translation>{path} 是 Keras 文件或计算图，不是检查点。</translation>
    </message>
    <message>
        <source>Load a Keras file with load_model() or load_weights(), a SavedModel by its folder, and a frozen graph with import_graph_def().</source>
        <translation>Keras 文件请用 load_model() 或 load_weights() 加载，SavedModel 请通过其文件夹加载，冻结图请用 import_graph_def() 加载。</translation>
    </message>
    <message>
        <source>{path} is a folder, but TensorFlow treated it as a checkpoint prefix.</source>
        <translation>{path} 是文件夹，但 TensorFlow 把它当成了检查点前缀。</translation>
    </message>
    <message>
        <source>The checkpoint was read as a name-based one, as TensorFlow 1 wrote them. That also happens to an object-based checkpoint when its path ends in .index.</source>
        <translation>该检查点被当作基于名称的检查点（即 TensorFlow 1 写入的格式）读取。路径以 .index 结尾时，基于对象的检查点也会被这样读取。</translation>
    </message>
    <message>
        <source>Pass the prefix of a TensorFlow 2 checkpoint, without .index. For one of TensorFlow 1, use tf.compat.v1.train.Saver.</source>
        <translation>请传入 TensorFlow 2 检查点的前缀，不带 .index。TensorFlow 1 的检查点请使用 tf.compat.v1.train.Saver。</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s index exists, but its data file {path} is missing.</source>
        <translation>检查点的索引存在，但缺少数据文件 {path}。</translation>
    </message>
    <message>
        <source>A temporary file of the save is gone: {path}. Either several workers save to one path and delete each other&apos;s files, or they write to disks that they do not share.</source>
        <translation>保存过程中的一个临时文件不见了：{path}。可能是多个工作进程保存到同一路径，互相删除了文件，也可能是它们写入的磁盘并不共享。</translation>
    </message>
    <message>
        <source>Save to a folder that every task can see, and give each worker other than the chief a path of its own.</source>
        <translation>请保存到所有任务都能访问的文件夹，并为 chief 以外的每个工作进程指定各自的路径。</translation>
    </message>
    <message>
        <source>TensorFlow treats {path} as a glob pattern, and because of its brackets the pattern does not match the path itself.</source>
        <translation>TensorFlow 把 {path} 当作 glob 模式，由于其中有方括号，该模式匹配不到路径本身。</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to {path}, which does not exist. The file stores an absolute path, so this happens when the folder is moved.</source>
        <translation>“checkpoint”文件指向 {path}，但该路径不存在。此文件存储的是绝对路径，因此移动文件夹后就会如此。</translation>
    </message>
    <message>
        <source>Run “savelens-cli fix” on the folder, or edit the path in that file. With save_relative_paths=True, the Saver writes a folder that can be moved.</source>
        <translation>请对该文件夹运行“savelens-cli fix”，或修改该文件中的路径。使用 save_relative_paths=True 时，Saver 写出的文件夹可以移动。</translation>
    </message>
    <message>
        <source>There is no checkpoint at {path}: TensorFlow added “.index” to it, and that file does not exist. The path must be the whole prefix, with its step number.</source>
        <translation>{path} 处没有检查点：TensorFlow 在其后加上了“.index”，而该文件不存在。路径必须是完整的前缀，包括步数。</translation>
    </message>
    <message>
        <source>tf.train.latest_checkpoint() returned None. It relies only on the text file called “checkpoint”, so that file is missing, or the folder is wrong or empty.</source>
        <translation>tf.train.latest_checkpoint() 返回了 None。它只依据名为“checkpoint”的文本文件，因此要么缺少该文件，要么文件夹有误或为空。</translation>
    </message>
    <message>
        <source>The path is None, which tf.train.latest_checkpoint() returns when the folder has no “checkpoint” file that leads to a checkpoint.</source>
        <translation>路径是 None。文件夹中没有指向检查点的“checkpoint”文件时，tf.train.latest_checkpoint() 就会返回它。</translation>
    </message>
    <message>
        <source>{path} has no “checkpoint” file that leads to a checkpoint. TensorFlow relies only on that text file, and does not look at the others.</source>
        <translation>{path} 中没有指向检查点的“checkpoint”文件。TensorFlow 只依据该文本文件，不会查看其他文件。</translation>
    </message>
    <message>
        <source>TensorFlow looked for a checkpoint in {path}, which does not exist. The “checkpoint” file may still point to where it was originally saved.</source>
        <translation>TensorFlow 在 {path} 中查找检查点，但该路径不存在。“checkpoint”文件可能仍指向最初的保存位置。</translation>
    </message>
    <message>
        <source>The meta graph {path} does not exist. Its name is the checkpoint&apos;s prefix, with the step number, plus .meta. A TensorFlow 2 checkpoint has none.</source>
        <translation>元图 {path} 不存在。其名称是检查点的前缀（含步数）加上 .meta。TensorFlow 2 的检查点没有元图。</translation>
    </message>
    <message>
        <source>Pass tf.train.latest_checkpoint(folder) + &quot;.meta&quot;. If there is no such file, build the model in code and restore into it.</source>
        <translation>请传入 tf.train.latest_checkpoint(folder) + &quot;.meta&quot;。如果没有该文件，请用代码构建模型，再恢复到其中。</translation>
    </message>
    <message>
        <source>The SavedModel {path} has no readable checkpoint in its folder variables/.</source>
        <translation>SavedModel {path} 的 variables/ 文件夹中没有可读取的检查点。</translation>
    </message>
    <message>
        <source>The prefix ends in “checkpoint”, which is the name of TensorFlow&apos;s own state file.</source>
        <translation>前缀以“checkpoint”结尾，而这是 TensorFlow 自己的状态文件的名称。</translation>
    </message>
    <message>
        <source>Use another name, such as checkpoint/model.ckpt.</source>
        <translation>请换一个名称，如 checkpoint/model.ckpt。</translation>
    </message>
    <message>
        <source>An old TensorFlow on macOS cannot read more than 2 GiB at once, and {path} has a larger tensor.</source>
        <translation>macOS 上的旧版 TensorFlow 一次最多只能读取 2 GiB，而 {path} 中有更大的张量。</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or restore on Linux.</source>
        <translation>请升级 TensorFlow，或在 Linux 上恢复。</translation>
    </message>
    <message>
        <source>Freeze the checkpoint with its .meta, for example with “savelens-cli convert MODEL --to frozen -o OUT”.</source>
        <translation>请连同 .meta 一起冻结检查点，例如使用“savelens-cli convert MODEL --to frozen -o OUT”。</translation>
    </message>
    <message>
        <source>The model has an op that TFLite lacks, or lacks in this form, as with channels first.</source>
        <translation>模型中有 TFLite 不支持的算子，或 TFLite 不支持其当前形式（如通道在前）。</translation>
    </message>
    <message>
        <source>Replace the op, or add tf.lite.OpsSet.SELECT_TF_OPS to converter.target_spec.supported_ops.</source>
        <translation>请替换该算子，或将 tf.lite.OpsSet.SELECT_TF_OPS 加入 converter.target_spec.supported_ops。</translation>
    </message>
    <message>
        <source>A recurrent layer or a loop has a batch size that is not fixed, and TFLite cannot lower its tensor lists.</source>
        <translation>某个循环层或循环的批大小不固定，TFLite 无法转换其张量列表。</translation>
    </message>
    <message>
        <source>Convert with a fixed batch size. Or allow SELECT_TF_OPS, and set converter._experimental_lower_tensor_list_ops = False.</source>
        <translation>请用固定的批大小转换。也可以允许 SELECT_TF_OPS，并设置 converter._experimental_lower_tensor_list_ops = False。</translation>
    </message>
    <message>
        <source>The TFLite model has TensorFlow ops, and this interpreter has no Flex delegate to run them.</source>
        <translation>TFLite 模型含有 TensorFlow 算子，而此解释器没有运行它们所需的 Flex 委托。</translation>
    </message>
    <message>
        <source>Link tensorflow-lite-select-tf-ops, or convert with built-in ops only.</source>
        <translation>请链接 tensorflow-lite-select-tf-ops，或只用内置算子转换。</translation>
    </message>
    <message>
        <source>The TFLite model has a custom op that this interpreter was not given. A model for the Edge TPU is one such op.</source>
        <translation>TFLite 模型含有未提供给此解释器的自定义算子。面向 Edge TPU 的模型就是一个这样的算子。</translation>
    </message>
    <message>
        <source>Pass its delegate in experimental_delegates, or register the op.</source>
        <translation>请通过 experimental_delegates 传入其委托，或注册该算子。</translation>
    </message>
    <message>
        <source>The TFLite runtime is older than the converter that wrote the model. On a microcontroller, the op may not have been added to the resolver.</source>
        <translation>TFLite 运行时比写入模型的转换器旧。在微控制器上，也可能是没有把该算子加入解析器（resolver）。</translation>
    </message>
    <message>
        <source>It lacks {text}.</source>
        <translation>它缺少 {text}。</translation>
    </message>
    <message>
        <source>Upgrade the runtime to the converter&apos;s release.</source>
        <translation>请将运行时升级到转换器的版本。</translation>
    </message>
    <message>
        <source>The file is not a TFLite model. It is another format, such as a .pb or an .h5, or a failed download.</source>
        <translation>该文件不是 TFLite 模型。它是其他格式（如 .pb 或 .h5），或是下载失败的文件。</translation>
    </message>
    <message>
        <source>Convert the model with tf.lite.TFLiteConverter; renaming is not enough. “savelens-cli diagnose” tells what the file is.</source>
        <translation>请用 tf.lite.TFLiteConverter 转换模型，只改名是不够的。“savelens-cli diagnose”可以判断这是什么文件。</translation>
    </message>
    <message>
        <source>The TFLite interpreter could not open its model. The path does not exist, is a folder, or is an empty file.</source>
        <translation>TFLite 解释器无法打开模型。路径不存在，或指向文件夹或空文件。</translation>
    </message>
    <message>
        <source>Check the path: it must be that of the .tflite file.</source>
        <translation>请检查路径：它必须指向 .tflite 文件。</translation>
    </message>
    <message>
        <source>Android&apos;s build compressed the model among the assets, so it cannot be mapped.</source>
        <translation>Android 构建时压缩了 assets 中的模型，因此无法将其映射到内存。</translation>
    </message>
    <message>
        <source>Add noCompress &quot;tflite&quot; to the Gradle file.</source>
        <translation>请在 Gradle 文件中添加 noCompress &quot;tflite&quot;。</translation>
    </message>
    <message>
        <source>The TFLite input takes {wanted}, and was given {found}.</source>
        <translation>TFLite 输入接受 {wanted}，而传入的是 {found}。</translation>
    </message>
    <message>
        <source>Cast the array to the dtype in get_input_details().</source>
        <translation>请将数组转换为 get_input_details() 给出的 dtype。</translation>
    </message>
    <message>
        <source>The array&apos;s shape differs from that of the TFLite tensor. Conversion fixes the batch at 1, and may reorder the inputs.</source>
        <translation>数组的形状与 TFLite 张量不同。转换会把批大小固定为 1，还可能改变输入的顺序。</translation>
    </message>
    <message>
        <source>Use the shape in get_input_details(), or call resize_tensor_input() and then allocate_tensors().</source>
        <translation>请使用 get_input_details() 给出的形状，或先调用 resize_tensor_input()，再调用 allocate_tensors()。</translation>
    </message>
    <message>
        <source>The TFLite interpreter has not allocated its tensors.</source>
        <translation>TFLite 解释器尚未分配张量。</translation>
    </message>
    <message>
        <source>Call allocate_tensors() first.</source>
        <translation>请先调用 allocate_tensors()。</translation>
    </message>
    <message>
        <source>Integer quantization needs sample inputs, to measure the range of each tensor.</source>
        <translation>整数量化需要样本输入，用来测量每个张量的取值范围。</translation>
    </message>
    <message>
        <source>Set converter.representative_dataset to a generator of typical inputs.</source>
        <translation>请将 converter.representative_dataset 设为产生典型输入的生成器。</translation>
    </message>
    <message>
        <source>This TFLite converter needs fixed sizes, and {node} has some that are not known.</source>
        <translation>此 TFLite 转换器要求尺寸固定，而 {node} 有未知的尺寸。</translation>
    </message>
    <message>
        <source>Pass input_shapes, or upgrade TensorFlow.</source>
        <translation>请传入 input_shapes，或升级 TensorFlow。</translation>
    </message>
    <message>
        <source>The Task Library and ML Kit need metadata in the model, which the converter does not write.</source>
        <translation>Task Library 和 ML Kit 要求模型带有元数据，而转换器不会写入元数据。</translation>
    </message>
    <message>
        <source>Add it with tflite_support&apos;s metadata writer, or use the plain Interpreter.</source>
        <translation>请用 tflite_support 的元数据写入器添加，或直接使用 Interpreter。</translation>
    </message>
    <message>
        <source>{method}() belongs to the converter of TensorFlow 1.</source>
        <translation>{method}() 属于 TensorFlow 1 的转换器。</translation>
    </message>
    <message>
        <source>Use from_keras_model() or from_saved_model(), or tf.compat.v1.lite.TFLiteConverter.</source>
        <translation>请使用 from_keras_model() 或 from_saved_model()，或者改用 tf.compat.v1.lite.TFLiteConverter。</translation>
    </message>
    <message>
        <source>from_keras_model() takes a model, and was given a path.</source>
        <translation>from_keras_model() 接受模型，而传入的是路径。</translation>
    </message>
    <message>
        <source>Pass the result of keras.models.load_model().</source>
        <translation>请传入 keras.models.load_model() 的返回值。</translation>
    </message>
    <message>
        <source>The TFLite converter of TensorFlow 2.16 and earlier does not handle models of Keras 3.</source>
        <translation>TensorFlow 2.16 及更早版本的 TFLite 转换器无法处理 Keras 3 的模型。</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or call model.export(folder) and use from_saved_model().</source>
        <translation>请升级 TensorFlow，或调用 model.export(folder) 后使用 from_saved_model()。</translation>
    </message>
    <message>
        <source>tf2onnx.convert.from_keras() does not handle models of Keras 3.</source>
        <translation>tf2onnx.convert.from_keras() 无法处理 Keras 3 的模型。</translation>
    </message>
    <message>
        <source>Call model.export(folder), and convert that SavedModel.</source>
        <translation>请调用 model.export(folder)，再转换得到的 SavedModel。</translation>
    </message>
    <message>
        <source>The converter has no counterpart for the op {op}. Such ops often belong to training or to preprocessing, or come from tracing on a GPU.</source>
        <translation>转换器中没有与 {op} 对应的算子。这类算子往往用于训练或预处理，或是在 GPU 上追踪时产生的。</translation>
    </message>
    <message>
        <source>Export without it, or cut it off with “savelens-cli convert MODEL --to frozen --input NODE --output NODE -o OUT”.</source>
        <translation>请在导出时去掉它，或用“savelens-cli convert MODEL --to frozen --input NODE --output NODE -o OUT”将其裁掉。</translation>
    </message>
    <message>
        <source>Keras 3 wrote the model, and TensorFlow.js reads only the layers of Keras 2.</source>
        <translation>模型由 Keras 3 写入，而 TensorFlow.js 只能读取 Keras 2 的层。</translation>
    </message>
    <message>
        <source>Save it with tf_keras, or call model.export(folder) and convert that to a graph model.</source>
        <translation>请用 tf_keras 保存，或调用 model.export(folder)，再将结果转换为图模型（graph model）。</translation>
    </message>
    <message>
        <source>TensorFlow.js did not receive a weight file whole. The web server sent a page in its place, or changed it.</source>
        <translation>TensorFlow.js 没有完整收到某个权重文件。Web 服务器返回的是网页，或改动了该文件。</translation>
    </message>
    <message>
        <source>Serve every .bin file as a static binary, beside model.json.</source>
        <translation>请将每个 .bin 文件放在 model.json 旁边，作为静态二进制文件提供。</translation>
    </message>
    <message>
        <source>A graph model of TensorFlow.js was opened as a layers model.</source>
        <translation>TensorFlow.js 的图模型（graph model）被当作层模型（layers model）打开。</translation>
    </message>
    <message>
        <source>Load it with tf.loadGraphModel().</source>
        <translation>请用 tf.loadGraphModel() 加载。</translation>
    </message>
    <message>
        <source>The model has a lookup table or another resource, which cannot become a constant or be pickled.</source>
        <translation>模型含有查找表或其他资源，它们无法变成常量，也无法用 pickle 序列化。</translation>
    </message>
    <message>
        <source>Move the lookup out of the model before you freeze or convert it. To store it, use model.save().</source>
        <translation>冻结或转换之前，请将查找操作移出模型。如需存储模型，请使用 model.save()。</translation>
    </message>
    <message>
        <source>Freezing takes a traced function, and was given a tf.function.</source>
        <translation>冻结需要已追踪的函数，而传入的是 tf.function。</translation>
    </message>
    <message>
        <source>Pass the result of get_concrete_function().</source>
        <translation>请传入 get_concrete_function() 的返回值。</translation>
    </message>
    <message>
        <source>freeze_graph could not build a Saver from the bare graph, as happens with resource variables.</source>
        <translation>freeze_graph 无法仅凭计算图构建 Saver，使用资源变量时就会如此。</translation>
    </message>
    <message>
        <source>The graph still has variables, and the converter needs their values as constants.</source>
        <translation>计算图中仍有变量，而转换器需要它们的值以常量形式给出。</translation>
    </message>
    <message>
        <source>This TensorFlow was built without TensorRT, or does not find the release of it that it was built for.</source>
        <translation>此 TensorFlow 构建时未包含 TensorRT，或找不到构建时所针对的 TensorRT 版本。</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s TensorFlow container, or install exactly that TensorRT.</source>
        <translation>请使用 NVIDIA 的 TensorFlow 容器，或安装版本完全一致的 TensorRT。</translation>
    </message>
    <message>
        <source>The detection model&apos;s config is for the other generation of TensorFlow.</source>
        <translation>该检测模型的配置适用于另一代 TensorFlow。</translation>
    </message>
    <message>
        <source>Take the model and its config from the zoo of your TensorFlow.</source>
        <translation>请从与您的 TensorFlow 对应的模型库（zoo）获取模型及其配置。</translation>
    </message>
    <message>
        <source>{name} is pinned to {device}, another machine in the cluster that the model was trained on.</source>
        <translation>{name} 被固定到 {device}，这是训练该模型的集群中的另一台机器。</translation>
    </message>
    <message>
        <source>A node requests {device}, which this machine does not have, or which this TensorFlow cannot use.</source>
        <translation>某个节点请求了 {device}，但本机没有该设备，或此 TensorFlow 无法使用它。</translation>
    </message>
    <message>
        <source>The node is {name}.</source>
        <translation>该节点是 {name}。</translation>
    </message>
    <message>
        <source>Load with clear_devices=True or allow_soft_placement=True, or write a copy without the pins with “savelens-cli fix MODEL --gpus N -o OUT”.</source>
        <translation>请在加载时使用 clear_devices=True 或 allow_soft_placement=True，或用“savelens-cli fix MODEL --gpus N -o OUT”写出不固定设备的副本。</translation>
    </message>
    <message>
        <source>{name} is pinned to a GPU, but save and restore ops run only on the CPU. The Saver was created inside a tf.device block, or a script assigned the same device to every node.</source>
        <translation>{name} 被固定到 GPU，但保存和恢复算子只能在 CPU 上运行。Saver 是在 tf.device 块内创建的，或者某个脚本给所有节点指定了同一设备。</translation>
    </message>
    <message>
        <source>{op} has no kernel for the devices of this machine, or none for these types. Builds for phones leave many kernels out.</source>
        <translation>{op} 没有适用于本机设备或这些类型的内核。面向手机的构建会省去许多内核。</translation>
    </message>
    <message>
        <source>Export the model without that op, or run it in a full TensorFlow that has a kernel for it.</source>
        <translation>请导出不含该算子的模型，或在带有其内核的完整版 TensorFlow 中运行。</translation>
    </message>
    <message>
        <source>{op} runs only on an NVIDIA GPU, and this TensorFlow has none.</source>
        <translation>{op} 只能在 NVIDIA GPU 上运行，而此 TensorFlow 没有可用的 NVIDIA GPU。</translation>
    </message>
    <message>
        <source>Run it on a GPU. Or build the model with plain LSTM or GRU layers and no GPU visible, load the weights, and export again.</source>
        <translation>请在 GPU 上运行。也可以在 GPU 不可见的情况下用普通的 LSTM 或 GRU 层构建模型，加载权重后重新导出。</translation>
    </message>
    <message>
        <source>The model was saved under a distribution strategy, and is called outside one.</source>
        <translation>模型是在分布式策略下保存的，却在策略之外被调用。</translation>
    </message>
    <message>
        <source>Load and call it inside strategy.scope(), or export a copy that was built without the strategy.</source>
        <translation>请在 strategy.scope() 内加载并调用，或导出一份不用该策略构建的副本。</translation>
    </message>
    <message>
        <source>Run it in the release that it was written for: TensorFlow 1.15 for tf.contrib, 2.15 for the Estimator.</source>
        <translation>请在代码所针对的版本中运行：tf.contrib 用 TensorFlow 1.15，Estimator 用 2.15。</translation>
    </message>
    <message>
        <source>Import everything from one package: keras, or tf_keras. Never import from tensorflow.python.keras.</source>
        <translation>请只从一个包导入：keras 或 tf_keras。切勿从 tensorflow.python.keras 导入。</translation>
    </message>
    <message>
        <source>The C extension of wrapt 1.15 and later clashes with TensorFlow&apos;s wrappers under Python 3.12. The model is not at fault.</source>
        <translation>在 Python 3.12 下，wrapt 1.15 及更高版本的 C 扩展与 TensorFlow 的包装器冲突。模型没有问题。</translation>
    </message>
    <message>
        <source>Set WRAPT_DISABLE_EXTENSIONS=true before Python starts. Export a Keras 3 model with model.export().</source>
        <translation>请在 Python 启动前设置 WRAPT_DISABLE_EXTENSIONS=true。Keras 3 模型请用 model.export() 导出。</translation>
    </message>
    <message>
        <source>h5py 3 returns text where Keras 2.3 and TensorFlow 2.4 or earlier expect bytes. The file is not at fault.</source>
        <translation>h5py 3 返回的是文本，而 Keras 2.3 和 TensorFlow 2.4 及更早版本需要字节。文件没有问题。</translation>
    </message>
    <message>
        <source>Upgrade to TensorFlow 2.5 or later, or install h5py==2.10.0.</source>
        <translation>请升级到 TensorFlow 2.5 或更高版本，或安装 h5py==2.10.0。</translation>
    </message>
    <message>
        <source>h5py was missing, or failed to import, when Keras was imported.</source>
        <translation>导入 Keras 时，h5py 缺失或导入失败。</translation>
    </message>
    <message>
        <source>Install h5py, check that “import h5py” works, and restart Python.</source>
        <translation>请安装 h5py，确认“import h5py”能够成功，然后重启 Python。</translation>
    </message>
    <message>
        <source>The call needs the package {package}, which is not installed.</source>
        <translation>该调用需要 {package} 包，但它尚未安装。</translation>
    </message>
    <message>
        <source>Run “pip install {package}”.</source>
        <translation>请运行“pip install {package}”。</translation>
    </message>
    <message>
        <source>The program needs Keras 2, and TensorFlow 2.16 and later bring only Keras 3.</source>
        <translation>程序需要 Keras 2，而 TensorFlow 2.16 及更高版本只自带 Keras 3。</translation>
    </message>
    <message>
        <source>Install the tf_keras of the same minor version as TensorFlow.</source>
        <translation>请安装次版本号与 TensorFlow 相同的 tf_keras。</translation>
    </message>
    <message>
        <source>The program imports {module}. TensorFlow 2 removed tf.contrib, and 2.16 the Estimator.</source>
        <translation>程序导入了 {module}。TensorFlow 2 移除了 tf.contrib，2.16 又移除了 Estimator。</translation>
    </message>
    <message>
        <source>The program, or a package that it imports, uses a part of TensorFlow that is gone. TensorFlow 2 removed tf.contrib, and 2.16 the Estimator.</source>
        <translation>程序或它导入的某个包使用了 TensorFlow 中已移除的部分。TensorFlow 2 移除了 tf.contrib，2.16 又移除了 Estimator。</translation>
    </message>
    <message>
        <source>The code is for TensorFlow 1, and TensorFlow 2 has moved {attribute} to tf.compat.v1.</source>
        <translation>这段代码是为 TensorFlow 1 编写的，而 TensorFlow 2 已将 {attribute} 移到 tf.compat.v1。</translation>
    </message>
    <message>
        <source>Write “import tensorflow.compat.v1 as tf”, and call tf.disable_v2_behavior(). If the call is inside Keras, upgrade that.</source>
        <translation>请改写为“import tensorflow.compat.v1 as tf”，并调用 tf.disable_v2_behavior()。如果该调用位于 Keras 内部，请升级 Keras。</translation>
    </message>
    <message>
        <source>The installed keras or tf_keras is from another release than TensorFlow.</source>
        <translation>已安装的 keras 或 tf_keras 与 TensorFlow 版本不一致。</translation>
    </message>
    <message>
        <source>Install the one of the same minor version as TensorFlow.</source>
        <translation>请安装次版本号与 TensorFlow 相同的版本。</translation>
    </message>
    <message>
        <source>The program uses tensorflow.python.keras, a private and outdated copy of Keras, or mixes Keras 2 with Keras 3.</source>
        <translation>程序使用了 tensorflow.python.keras（一份私有且过时的 Keras 副本），或混用了 Keras 2 和 Keras 3。</translation>
    </message>
    <message>
        <source>The program mixes objects of two Keras packages, such as keras, tf_keras and tensorflow.python.keras. Hub and Transformers models are of Keras 2. Or a class or a tensor was passed in place of an instance.</source>
        <translation>程序混用了两个 Keras 包（如 keras、tf_keras 和 tensorflow.python.keras）的对象。Hub 和 Transformers 的模型属于 Keras 2。也可能是在需要实例的地方传入了类或张量。</translation>
    </message>
    <message>
        <source>{module} has no {attribute} in the installed release.</source>
        <translation>在已安装的版本中，{module} 没有 {attribute}。</translation>
    </message>
    <message>
        <source>Use keras.models.load_model() and keras.utils.register_keras_serializable(), which every recent release has. TFSMLayer needs Keras 3.</source>
        <translation>请使用 keras.models.load_model() 和 keras.utils.register_keras_serializable()，近期的版本都有它们。TFSMLayer 需要 Keras 3。</translation>
    </message>
    <message>
        <source>protobuf 4 or later is installed, and TensorFlow or another package has generated code that is too old for it.</source>
        <translation>已安装 protobuf 4 或更高版本，而 TensorFlow 或其他包中的生成代码对它来说太旧。</translation>
    </message>
    <message>
        <source>Install protobuf==3.20.3, or upgrade the package whose _pb2.py is in the traceback.</source>
        <translation>请安装 protobuf==3.20.3，或升级回溯中 _pb2.py 所属的包。</translation>
    </message>
    <message>
        <source>The installed protobuf is older than the one that generated a package&apos;s code.</source>
        <translation>已安装的 protobuf 比生成某个包的代码时所用的版本旧。</translation>
    </message>
    <message>
        <source>Upgrade protobuf, or generate that code again with the protoc of the installed release.</source>
        <translation>请升级 protobuf，或用已安装版本的 protoc 重新生成该代码。</translation>
    </message>
    <message>
        <source>protobuf 6 removed a call that this TensorFlow still makes.</source>
        <translation>protobuf 6 移除了此 TensorFlow 仍在调用的一个接口。</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or install &quot;protobuf&lt;6&quot;.</source>
        <translation>请升级 TensorFlow，或安装 &quot;protobuf&lt;6&quot;。</translation>
    </message>
    <message>
        <source>Packages or pickles for NumPy 1 and NumPy 2 are mixed. TensorFlow before 2.18 and h5py before 3.11 need NumPy 1.</source>
        <translation>混用了面向 NumPy 1 和 NumPy 2 的包或 pickle 文件。2.18 之前的 TensorFlow 和 3.11 之前的 h5py 需要 NumPy 1。</translation>
    </message>
    <message>
        <source>Install &quot;numpy&lt;2&quot;, or upgrade those packages together.</source>
        <translation>请安装 &quot;numpy&lt;2&quot;，或一并升级这些包。</translation>
    </message>
    <message>
        <source>NumPy 1.24 removed np.{attribute}, which an older package still uses.</source>
        <translation>NumPy 1.24 移除了 np.{attribute}，而某个较旧的包仍在使用它。</translation>
    </message>
    <message>
        <source>Upgrade the package in the last frame, or install &quot;numpy&lt;1.24&quot;.</source>
        <translation>请升级最后一个栈帧所属的包，或安装 &quot;numpy&lt;1.24&quot;。</translation>
    </message>
    <message>
        <source>The installed ml_dtypes is older than JAX or TensorFlow needs.</source>
        <translation>已安装的 ml_dtypes 低于 JAX 或 TensorFlow 所需的版本。</translation>
    </message>
    <message>
        <source>Upgrade ml_dtypes, TensorFlow and JAX together.</source>
        <translation>请一并升级 ml_dtypes、TensorFlow 和 JAX。</translation>
    </message>
    <message>
        <source>The op library {path} was built for another release of TensorFlow.</source>
        <translation>算子库 {path} 是为其他版本的 TensorFlow 构建的。</translation>
    </message>
    <message>
        <source>Install that package in the same minor version as TensorFlow, or build the library again.</source>
        <translation>请安装该包中次版本号与 TensorFlow 相同的版本，或重新构建该库。</translation>
    </message>
    <message>
        <source>TensorFlow Decision Forests, which tensorflowjs imports too, does not fit this TensorFlow, and has no build for Windows.</source>
        <translation>TensorFlow Decision Forests（tensorflowjs 也会导入它）与此 TensorFlow 不兼容，而且没有 Windows 版。</translation>
    </message>
    <message>
        <source>Install the release that matches TensorFlow, on Linux or macOS.</source>
        <translation>请在 Linux 或 macOS 上安装与 TensorFlow 匹配的版本。</translation>
    </message>
    <message>
        <source>The TensorFlow loader of Transformers does not work with this release of safetensors.</source>
        <translation>Transformers 的 TensorFlow 加载器与此版本的 safetensors 不兼容。</translation>
    </message>
    <message>
        <source>Pass use_safetensors=False to from_pretrained().</source>
        <translation>请给 from_pretrained() 传入 use_safetensors=False。</translation>
    </message>
    <message>
        <source>“import keras” fails, and TensorFlow&apos;s lazy loader for tf.keras hides that error behind this one.</source>
        <translation>“import keras”失败，而 TensorFlow 的 tf.keras 延迟加载器用当前这个错误掩盖了它。</translation>
    </message>
    <message>
        <source>Run “import keras” alone to see it, and install the Keras that matches TensorFlow. With TF_USE_LEGACY_KERAS=1, that is tf_keras.</source>
        <translation>请单独运行“import keras”查看该错误，并安装与 TensorFlow 匹配的 Keras。设置了 TF_USE_LEGACY_KERAS=1 时，应安装 tf_keras。</translation>
    </message>
    <message>
        <source>Two copies of protobuf are loaded, so one message type is taken for two. That happens with a TensorFlow that was built against the system&apos;s protobuf.</source>
        <translation>加载了两份 protobuf，因此同一种消息类型被当成了两种。基于系统 protobuf 构建的 TensorFlow 会出现这种情况。</translation>
    </message>
    <message>
        <source>Install TensorFlow and protobuf together from PyPI, in a new environment.</source>
        <translation>请在新环境中从 PyPI 一并安装 TensorFlow 和 protobuf。</translation>
    </message>
    <message>
        <source>{module} has no {attribute} in the installed release. The code, or a package that it uses, was written for another one.</source>
        <translation>在已安装的版本中，{module} 没有 {attribute}。这段代码或它使用的某个包是为其他版本编写的。</translation>
    </message>
    <message>
        <source>Install the release that it was written for, or upgrade the package in the last frame.</source>
        <translation>请安装代码所针对的版本，或升级最后一个栈帧所属的包。</translation>
    </message>
    <message>
        <source>The model&apos;s folder or repository has no weights for TensorFlow.</source>
        <translation>模型的文件夹或仓库中没有用于 TensorFlow 的权重。</translation>
    </message>
    <message>
        <source>If it has those of PyTorch, pass from_pt=True to from_pretrained().</source>
        <translation>如果其中有 PyTorch 的权重，请给 from_pretrained() 传入 from_pt=True。</translation>
    </message>
    <message>
        <source>Keras adds its hint about custom classes whenever it cannot find a name. Decorating a class will not help here.</source>
        <translation>只要有名称找不到，Keras 就会附上关于自定义类的提示。给类加装饰器在这里无济于事。</translation>
    </message>
    <message>
        <source>Keras adds its hint about custom_object_scope whenever it cannot find a name, also one of its own.</source>
        <translation>只要有名称找不到，Keras 就会附上关于 custom_object_scope 的提示，即使那是它自己的名称。</translation>
    </message>
    <message>
        <source>Keras adds its hint about from_config() to every error in rebuilding a model.</source>
        <translation>重建模型时无论出什么错，Keras 都会附上关于 from_config() 的提示。</translation>
    </message>
    <message>
        <source>Nothing exists at {path}.</source>
        <translation>{path} 不存在。</translation>
    </message>
    <message>
        <source>{path} could not be written, because its folder does not exist.</source>
        <translation>无法写入 {path}，因为其所在文件夹不存在。</translation>
    </message>
    <message>
        <source>Create the folder first, with os.makedirs(folder, exist_ok=True).</source>
        <translation>请先用 os.makedirs(folder, exist_ok=True) 创建文件夹。</translation>
    </message>
    <message>
        <source>There is no space left on the disk, or the quota is used up. This is not about memory. The file that was being written is incomplete.</source>
        <translation>磁盘没有剩余空间，或配额已用完。这与内存无关。当时正在写入的文件不完整。</translation>
    </message>
    <message>
        <source>The program has no permission to write {path}. Windows also says this of a folder, and of a file that another program has open.</source>
        <translation>程序没有写入 {path} 的权限。如果它是文件夹，或是已被其他程序打开的文件，Windows 也会这样报错。</translation>
    </message>
    <message>
        <source>Save to a file in a folder that the program may write.</source>
        <translation>请保存为文件，并放在程序有权写入的文件夹中。</translation>
    </message>
    <message>
        <source>Permission to read {path} was denied. Windows also says this when a folder is given in place of a file.</source>
        <translation>没有读取 {path} 的权限。在需要文件的地方传入文件夹时，Windows 也会这样报错。</translation>
    </message>
    <message>
        <source>Check that the path names the model&apos;s file, or a checkpoint&apos;s prefix, and that this user may read it.</source>
        <translation>请确认路径指向模型文件或检查点前缀，并且当前用户有权读取。</translation>
    </message>
    <message>
        <source>Run “gcloud auth application-default login”, or set GOOGLE_APPLICATION_CREDENTIALS to a key file.</source>
        <translation>请运行“gcloud auth application-default login”，或将 GOOGLE_APPLICATION_CREDENTIALS 设为密钥文件。</translation>
    </message>
    <message>
        <source>{path} could not be created. On Windows, a path is usually too long: the limit is 260 characters, and TensorFlow adds some 80 while it saves. Otherwise its folder is missing.</source>
        <translation>无法创建 {path}。在 Windows 上通常是路径太长：上限为 260 个字符，而 TensorFlow 保存时还会加上约 80 个。否则就是其所在文件夹不存在。</translation>
    </message>
    <message>
        <source>Save under a short path, such as C:\models\1, and create the folder first.</source>
        <translation>请保存到较短的路径（如 C:\models\1），并先创建文件夹。</translation>
    </message>
    <message>
        <source>{path} is not a valid name. Windows forbids : * ? &quot; &lt; &gt; and |, and a backslash in a Python string may have become a control character.</source>
        <translation>{path} 不是有效的名称。Windows 禁止使用 : * ? &quot; &lt; &gt; 和 |，而且 Python 字符串中的反斜杠可能变成了控制字符。</translation>
    </message>
    <message>
        <source>Leave out these characters, as in a time stamp, and write the path with forward slashes.</source>
        <translation>请去掉这些字符（例如时间戳中的），并用正斜杠书写路径。</translation>
    </message>
    <message>
        <source>{path} is not a valid local path. HDF5 does not read URLs, and a backslash in a Python string may have become a control character.</source>
        <translation>{path} 不是有效的本地路径。HDF5 不能读取 URL，而且 Python 字符串中的反斜杠可能变成了控制字符。</translation>
    </message>
    <message>
        <source>Pass a local file, and write its path with forward slashes.</source>
        <translation>请传入本地文件，并用正斜杠书写其路径。</translation>
    </message>
    <message>
        <source>HDF5 opens only local files, so it took {path} for a path on this machine.</source>
        <translation>HDF5 只能打开本地文件，因此把 {path} 当成了本机上的路径。</translation>
    </message>
    <message>
        <source>Copy the file to the local disk first, for example with tf.io.gfile.copy().</source>
        <translation>请先将文件复制到本地磁盘，例如使用 tf.io.gfile.copy()。</translation>
    </message>
    <message>
        <source>A name in the path is too long. The limit is 255 bytes, and TensorFlow adds some 60 while it saves.</source>
        <translation>路径中有一个名称太长。上限为 255 字节，而 TensorFlow 保存时还会加上约 60 字节。</translation>
    </message>
    <message>
        <source>Use a shorter name.</source>
        <translation>请使用较短的名称。</translation>
    </message>
    <message>
        <source>TensorFlow needs {path} to be a folder. Either a file has that name, or, on Windows, the full path has letters outside ASCII.</source>
        <translation>TensorFlow 要求 {path} 是文件夹。可能已有同名文件，也可能是在 Windows 上完整路径含有非 ASCII 字符。</translation>
    </message>
    <message>
        <source>Remove that file, or work in a folder whose whole path is ASCII.</source>
        <translation>请删除该文件，或改用完整路径全为 ASCII 字符的文件夹。</translation>
    </message>
    <message>
        <source>{path} is a folder, and Keras wants to write a file of that name.</source>
        <translation>{path} 是文件夹，而 Keras 要写入同名的文件。</translation>
    </message>
    <message>
        <source>Add a file name to the path, such as model.keras.</source>
        <translation>请在路径后加上文件名，如 model.keras。</translation>
    </message>
    <message>
        <source>The file passed the size limit of its file system (4 GiB on FAT32) or of the process (ulimit -f).</source>
        <translation>文件超过了文件系统（FAT32 为 4 GiB）或进程（ulimit -f）的大小上限。</translation>
    </message>
    <message>
        <source>Save to another disk, or raise the limit.</source>
        <translation>请保存到其他磁盘，或提高上限。</translation>
    </message>
    <message>
        <source>The save could not rename {path} to its final name. On Windows, another program held the file open or locked: a sync tool, a virus scanner, or a loaded model. A folder of the same name also blocks it.</source>
        <translation>保存时无法将 {path} 改为最终的名称。在 Windows 上，这是因为文件被其他程序打开或锁定，如同步工具、杀毒软件或已加载的模型。同名文件夹也会阻止改名。</translation>
    </message>
    <message>
        <source>Another program has the file open, and Windows locks it meanwhile.</source>
        <translation>其他程序打开了该文件，在此期间 Windows 会将其锁定。</translation>
    </message>
    <message>
        <source>Another process holds the HDF5 file&apos;s lock. Often it is a forked data worker, a second training run or a notebook that still has the file open.</source>
        <translation>另一个进程持有该 HDF5 文件的锁。常见的是 fork 出的数据工作进程、另一个训练任务，或仍打开着该文件的 notebook。</translation>
    </message>
    <message>
        <source>Close it there, or give each save its own name. HDF5_USE_FILE_LOCKING=FALSE turns the lock off, which is safe if nothing is writing.</source>
        <translation>请在该进程中关闭文件，或每次保存都使用不同的名称。HDF5_USE_FILE_LOCKING=FALSE 可以禁用该锁，没有写入操作时这样做是安全的。</translation>
    </message>
    <message>
        <source>The file system does not support the lock that HDF5 takes. Network and cluster drives often do not.</source>
        <translation>文件系统不支持 HDF5 使用的锁。网络驱动器和集群存储往往不支持。</translation>
    </message>
    <message>
        <source>Set HDF5_USE_FILE_LOCKING=FALSE before Python starts.</source>
        <translation>请在 Python 启动前设置 HDF5_USE_FILE_LOCKING=FALSE。</translation>
    </message>
    <message>
        <source>This same process still has the HDF5 file open, often after a load that failed.</source>
        <translation>当前进程自己仍打开着该 HDF5 文件，这常发生在加载失败之后。</translation>
    </message>
    <message>
        <source>Close the h5py.File or restart the kernel, or save under another name.</source>
        <translation>请关闭 h5py.File 或重启内核，也可以换一个名称保存。</translation>
    </message>
    <message>
        <source>The storage itself failed. That is usually a network or cloud drive that has lost its connection, or that cannot seek while writing.</source>
        <translation>存储本身出了故障。通常是网络驱动器或云盘断开了连接，或不支持在写入时定位（seek）。</translation>
    </message>
    <message>
        <source>Work on the local disk, and copy the finished file. Mount the drive again first.</source>
        <translation>请在本地磁盘上操作，再复制写好的文件。复制前请先重新挂载该驱动器。</translation>
    </message>
    <message>
        <source>This TensorFlow has no file system for {scheme}://.</source>
        <translation>此 TensorFlow 没有支持 {scheme}:// 的文件系统。</translation>
    </message>
    <message>
        <source>TensorFlow 2.6 and later need the package tensorflow-io for {scheme}://, and Serving 2.7 and later lack it.</source>
        <translation>TensorFlow 2.6 及更高版本需要 tensorflow-io 包才能支持 {scheme}://，而 Serving 2.7 及更高版本不含该包。</translation>
    </message>
    <message>
        <source>Install the tensorflow-io that matches TensorFlow, and import tensorflow_io first. For Serving, copy the model to the local disk.</source>
        <translation>请安装与 TensorFlow 匹配的 tensorflow-io，并先导入 tensorflow_io。对于 Serving，请将模型复制到本地磁盘。</translation>
    </message>
    <message>
        <source>A remote TPU worker was asked to open a file on this machine, which it cannot reach.</source>
        <translation>远程 TPU 工作进程被要求打开本机上的文件，但它无法访问。</translation>
    </message>
    <message>
        <source>Use a path in a Cloud Storage bucket, or pass options with experimental_io_device=&quot;/job:localhost&quot;.</source>
        <translation>请使用 Cloud Storage 存储桶中的路径，或传入带有 experimental_io_device=&quot;/job:localhost&quot; 的 options。</translation>
    </message>
    <message>
        <source>TensorFlow needs Hadoop&apos;s native library libhdfs.so for hdfs:// paths, and does not find it.</source>
        <translation>TensorFlow 需要 Hadoop 的原生库 libhdfs.so 才能访问 hdfs:// 路径，但没有找到它。</translation>
    </message>
    <message>
        <source>Set HADOOP_HDFS_HOME, LD_LIBRARY_PATH, and CLASSPATH from “hadoop classpath --glob”.</source>
        <translation>请设置 HADOOP_HDFS_HOME 和 LD_LIBRARY_PATH，并将 CLASSPATH 设为“hadoop classpath --glob”的输出。</translation>
    </message>
    <message>
        <source>TensorFlow found no credentials for Cloud Storage, and goes on without. That is enough for a public bucket.</source>
        <translation>TensorFlow 没有找到 Cloud Storage 的凭据，将在没有凭据的情况下继续。访问公开存储桶时这就够了。</translation>
    </message>
    <message>
        <source>The account has no permission for the bucket.</source>
        <translation>该账号没有此存储桶的权限。</translation>
    </message>
    <message>
        <source>The bucket in the path does not exist.</source>
        <translation>路径中的存储桶不存在。</translation>
    </message>
    <message>
        <source>TensorFlow looks for the system&apos;s certificates where Debian keeps them, and this system has them elsewhere.</source>
        <translation>TensorFlow 按 Debian 的存放位置查找系统证书，而此系统把证书放在别处。</translation>
    </message>
    <message>
        <source>Set CURL_CA_BUNDLE to the system&apos;s bundle, such as /etc/pki/tls/certs/ca-bundle.crt.</source>
        <translation>请将 CURL_CA_BUNDLE 设为系统的证书包，如 /etc/pki/tls/certs/ca-bundle.crt。</translation>
    </message>
    <message>
        <source>TensorFlow did not reach the server: {text}.</source>
        <translation>TensorFlow 未能连接到服务器：{text}。</translation>
    </message>
    <message>
        <source>Check the network and any proxy, or copy the model to the local disk.</source>
        <translation>请检查网络和代理，或将模型复制到本地磁盘。</translation>
    </message>
    <message>
        <source>This hides the real error. Windows reported a bad path in its own code page, and TensorFlow could not decode that message. The path does not exist, is too long, or has letters outside ASCII.</source>
        <translation>这掩盖了真正的错误。Windows 用自己的代码页报告路径有误，而 TensorFlow 无法解码该消息。路径不存在、太长，或含有非 ASCII 字符。</translation>
    </message>
    <message>
        <source>This release takes a path only as a string, and was given a {type}.</source>
        <translation>此版本只接受字符串形式的路径，而传入的是 {type}。</translation>
    </message>
    <message>
        <source>Pass str(path).</source>
        <translation>请传入 str(path)。</translation>
    </message>
    <message>
        <source>Load a SavedModel with tf.saved_model.load(), or freeze it with “savelens-cli convert MODEL --to frozen -o OUT”. Parse a .pbtxt with text_format.Parse(), and a .meta with import_meta_graph().</source>
        <translation>SavedModel 请用 tf.saved_model.load() 加载，或用“savelens-cli convert MODEL --to frozen -o OUT”冻结。.pbtxt 请用 text_format.Parse() 解析，.meta 请用 import_meta_graph() 解析。</translation>
    </message>
    <message>
        <source>The file does not parse. Usually it is an incomplete download or a Git LFS pointer, but TensorFlow gives this same error for every kind of damage.</source>
        <translation>文件无法解析。通常是下载不完整，或是 Git LFS 指针，但无论哪种损坏，TensorFlow 都报这同一个错误。</translation>
    </message>
    <message>
        <source>“savelens-cli diagnose” tells which it is. Then download or copy the file again.</source>
        <translation>“savelens-cli diagnose”可以判断是哪种情况。然后请重新下载或复制该文件。</translation>
    </message>
    <message>
        <source>The graph is larger than protobuf&apos;s limit of 2 GiB, almost always because weights or data are embedded in it as constants. A loop that keeps adding ops has the same effect.</source>
        <translation>计算图超过了 protobuf 的 2 GiB 上限，原因几乎总是权重或数据以常量形式嵌入其中。不断添加算子的循环也会造成同样的结果。</translation>
    </message>
    <message>
        <source>The SavedModel&apos;s graph was found, but {path}.index was not.</source>
        <translation>找到了 SavedModel 的计算图，但没有找到 {path}.index。</translation>
    </message>
    <message>
        <source>The loader found no variables/variables.index. That is harmless only for a frozen model.</source>
        <translation>加载器没有找到 variables/variables.index。只有对冻结的模型，这才没有影响。</translation>
    </message>
    <message>
        <source>The model initializes a table from {path}, which does not exist.</source>
        <translation>模型要从 {path} 初始化一个表，但该路径不存在。</translation>
    </message>
    <message>
        <source>There is no saved_model.pb directly in {path}. The path may not exist, be one level above or below the model&apos;s folder, or be a checkpoint.</source>
        <translation>{path} 这一级下没有 saved_model.pb。该路径可能不存在、比模型文件夹高一级或低一级，或者是检查点。</translation>
    </message>
    <message>
        <source>Check the path: it must be the folder that contains saved_model.pb. Drop the folder above on Savelens, and it finds the model.</source>
        <translation>请检查路径：它必须是包含 saved_model.pb 的文件夹。将上一级文件夹拖放到 Savelens 上，它就能找到模型。</translation>
    </message>
    <message>
        <source>There is no saved_model.pb directly in the given folder. The path may not exist, or be one level above or below the model&apos;s folder.</source>
        <translation>所给文件夹这一级下没有 saved_model.pb。该路径可能不存在，或比模型文件夹高一级或低一级。</translation>
    </message>
    <message>
        <source>{path} does not exist, or is not the kind of file that this call reads. Keras 2 looks for a SavedModel whenever it cannot open a path as HDF5.</source>
        <translation>{path} 不存在，或不是此调用能读取的那类文件。只要无法按 HDF5 打开某个路径，Keras 2 就会去查找 SavedModel。</translation>
    </message>
    <message>
        <source>Check the path and the working directory, and load a Keras file with keras.models.load_model().</source>
        <translation>请检查路径和工作目录，并用 keras.models.load_model() 加载 Keras 文件。</translation>
    </message>
    <message>
        <source>The loader wants a SavedModel&apos;s folder, and was given the file {path}.</source>
        <translation>加载器需要 SavedModel 的文件夹，而传入的是文件 {path}。</translation>
    </message>
    <message>
        <source>Pass the folder that contains saved_model.pb. Turn a frozen graph into a SavedModel with “savelens-cli convert MODEL --to saved_model -o OUT”.</source>
        <translation>请传入包含 saved_model.pb 的文件夹。冻结图可用“savelens-cli convert MODEL --to saved_model -o OUT”转换为 SavedModel。</translation>
    </message>
    <message>
        <source>Write a real SavedModel with “savelens-cli convert MODEL --to saved_model -o OUT”.</source>
        <translation>请用“savelens-cli convert MODEL --to saved_model -o OUT”写出真正的 SavedModel。</translation>
    </message>
    <message>
        <source>This one has {found}.</source>
        <translation>此文件带有 {found}。</translation>
    </message>
    <message>
        <source>Pass the tags that “savelens-cli inspect” shows, or export with tags=[&quot;serve&quot;].</source>
        <translation>请传入“savelens-cli inspect”显示的标签，或在导出时使用 tags=[&quot;serve&quot;]。</translation>
    </message>
    <message>
        <source>The text has a field {field}, which {type} lacks. The file is binary, is of another message type, or is for a newer release.</source>
        <translation>文本中有字段 {field}，而 {type} 没有该字段。该文件是二进制的、属于其他消息类型，或是面向更新版本的。</translation>
    </message>
    <message>
        <source>Parse a binary file with ParseFromString(). For a text file, upgrade the package that defines the message, or remove the field.</source>
        <translation>二进制文件请用 ParseFromString() 解析。对于文本文件，请升级定义该消息的包，或删除该字段。</translation>
    </message>
    <message>
        <source>The line and column are {found}.</source>
        <translation>行号和列号为 {found}。</translation>
    </message>
    <message>
        <source>Open a binary graph with mode &quot;rb&quot;, and read it with ParseFromString().</source>
        <translation>请以 &quot;rb&quot; 模式打开二进制计算图，并用 ParseFromString() 读取。</translation>
    </message>
    <message>
        <source>The file is not the binary protobuf message that it was parsed as. It may be a graph in text form, a saved_model.pb or a .meta.</source>
        <translation>该文件不是解析时所假定的那种二进制 protobuf 消息。它可能是文本格式的计算图、saved_model.pb 或 .meta。</translation>
    </message>
    <message>
        <source>The file is not a binary GraphDef. Usually it is a saved_model.pb, which is another message, or else a graph in text form or a damaged download.</source>
        <translation>该文件不是二进制 GraphDef。通常是 saved_model.pb（属于另一种消息），否则就是文本格式的计算图，或在下载时损坏了。</translation>
    </message>
    <message>
        <source>The file does not parse. It is an incomplete or damaged download, or another kind of file, such as a saved_model.pb that is read as a frozen graph.</source>
        <translation>文件无法解析。它下载不完整或已损坏，或是另一类文件，例如被当作冻结图读取的 saved_model.pb。</translation>
    </message>
    <message>
        <source>The SavedModel has no fingerprint.pb, as is usual before TensorFlow 2.12. It loads all the same.</source>
        <translation>SavedModel 没有 fingerprint.pb，这在 TensorFlow 2.12 之前很正常。它照样可以加载。</translation>
    </message>
    <message>
        <source>The SavedModel has several graphs, and the call does not say which to load.</source>
        <translation>SavedModel 含有多个计算图，而调用没有指明加载哪一个。</translation>
    </message>
    <message>
        <source>Their tags are {found}.</source>
        <translation>它们的标签是 {found}。</translation>
    </message>
    <message>
        <source>Pass the tags of one as tags=, such as [&quot;serve&quot;], or [] for a module of Hub.</source>
        <translation>请通过 tags= 传入其中一个的标签，如 [&quot;serve&quot;]；Hub 模块则用 []。</translation>
    </message>
    <message>
        <source>Freeze it again in inference mode, with only the inference outputs. Or cut those ops out with “savelens-cli fix MODEL --only graph/type-mismatch -o OUT”.</source>
        <translation>请在推理模式下重新冻结，只保留推理输出。也可以用“savelens-cli fix MODEL --only graph/type-mismatch -o OUT”裁掉这些算子。</translation>
    </message>
    <message>
        <source>This TensorFlow has no op {op}. It comes from a package that was not imported, or from a newer release.</source>
        <translation>此 TensorFlow 没有算子 {op}。它来自尚未导入的包，或来自更新的版本。</translation>
    </message>
    <message>
        <source>Import the package that registers it, or load its library with tf.load_op_library(), before you load the model. Otherwise upgrade TensorFlow or Serving.</source>
        <translation>加载模型之前，请先导入注册它的包，或用 tf.load_op_library() 加载其库。否则请升级 TensorFlow 或 Serving。</translation>
    </message>
    <message>
        <source>The op {op} is not part of TensorFlow. It comes from {package}.</source>
        <translation>算子 {op} 不属于 TensorFlow，而是来自 {package}。</translation>
    </message>
    <message>
        <source>Import {package} before you load the model. TensorFlow Serving and the C API need its library too.</source>
        <translation>加载模型之前，请先导入 {package}。TensorFlow Serving 和 C API 同样需要它的库。</translation>
    </message>
    <message>
        <source>TensorFlow {release} has the op {op}. The TensorFlow or Serving that reads the model is older than the one that wrote it, or was built without that op.</source>
        <translation>TensorFlow {release} 有算子 {op}。读取模型的 TensorFlow 或 Serving 比写入它的版本旧，或构建时未包含该算子。</translation>
    </message>
    <message>
        <source>The importer does not know the op or the function {op}. It comes from a package that was not imported, or from a newer release.</source>
        <translation>导入器无法识别算子或函数 {op}。它来自尚未导入的包，或来自更新的版本。</translation>
    </message>
    <message>
        <source>Its op is {owner}.</source>
        <translation>其算子是 {owner}。</translation>
    </message>
    <message>
        <source>Upgrade to the release that wrote it. If the attribute has its default value, “savelens-cli fix MODEL --tensorflow VERSION -o OUT” drops it.</source>
        <translation>请升级到写入它的版本。如果该属性取的是默认值，可用“savelens-cli fix MODEL --tensorflow VERSION -o OUT”将其删除。</translation>
    </message>
    <message>
        <source>A newer TensorFlow wrote the attribute {setting}. This one ignores it, which is harmless if it has its default value.</source>
        <translation>属性 {setting} 由更新的 TensorFlow 写入。当前版本会忽略它；如果它取的是默认值，则没有影响。</translation>
    </message>
    <message>
        <source>The graph was written by a newer TensorFlow than the one that reads it.</source>
        <translation>写入计算图的 TensorFlow 比读取它的版本新。</translation>
    </message>
    <message>
        <source>The graph is from a very old TensorFlow, and has an op that has since been removed.</source>
        <translation>计算图来自很旧的 TensorFlow，含有后来被移除的算子。</translation>
    </message>
    <message>
        <source>Load it with the release that wrote it, or build the model in code and restore its variables.</source>
        <translation>请用写入它的版本加载，或用代码构建模型并恢复其变量。</translation>
    </message>
    <message>
        <source>A node lacks an attribute that has no default. A tool that edited the graph left it out.</source>
        <translation>某个节点缺少一个没有默认值的属性。这是编辑过计算图的工具漏掉的。</translation>
    </message>
    <message>
        <source>A collection of the meta graph lists {name}, which is no node.</source>
        <translation>元图的某个集合列出了 {name}，但它不是节点。</translation>
    </message>
    <message>
        <source>The program uses the name {node}, which the graph does not have. import_graph_def() puts “import/” before every name unless you pass name=&quot;&quot;, and a signature&apos;s keys are not node names.</source>
        <translation>程序使用了名称 {node}，但计算图中没有它。除非传入 name=&quot;&quot;，否则 import_graph_def() 会在每个名称前加上“import/”；另外，签名的键并不是节点名称。</translation>
    </message>
    <message>
        <source>Look up the real name with “savelens-cli summary”, or in the graph view.</source>
        <translation>请用“savelens-cli summary”或在计算图视图中查找实际名称。</translation>
    </message>
    <message>
        <source>{node} names a tensor, and this call wants the name of a node.</source>
        <translation>{node} 是张量的名称，而此调用需要节点的名称。</translation>
    </message>
    <message>
        <source>Leave out the colon and the number.</source>
        <translation>请去掉冒号和数字。</translation>
    </message>
    <message>
        <source>{node} names a node, and this call wants the name of a tensor.</source>
        <translation>{node} 是节点的名称，而此调用需要张量的名称。</translation>
    </message>
    <message>
        <source>Write {node}:0.</source>
        <translation>请写成 {node}:0。</translation>
    </message>
    <message>
        <source>The Saver belongs to another graph than the session.</source>
        <translation>Saver 和会话属于不同的计算图。</translation>
    </message>
    <message>
        <source>Create the session after the import or the reset, in the same graph as the Saver.</source>
        <translation>请在导入或重置之后，在 Saver 所在的计算图中创建会话。</translation>
    </message>
    <message>
        <source>import_graph_def() takes a parsed GraphDef, and was given a path, bytes or another message.</source>
        <translation>import_graph_def() 接受已解析的 GraphDef，而传入的是路径、字节或其他消息。</translation>
    </message>
    <message>
        <source>Read the file in binary mode, and parse it with GraphDef().ParseFromString().</source>
        <translation>请以二进制模式读取文件，并用 GraphDef().ParseFromString() 解析。</translation>
    </message>
    <message>
        <source>The graph is None. import_graph_def() returns no graph: it adds to the default one.</source>
        <translation>计算图是 None。import_graph_def() 不返回计算图，而是把内容加入默认计算图。</translation>
    </message>
    <message>
        <source>Import inside “with tf.Graph().as_default() as graph:”, and use that graph.</source>
        <translation>请在“with tf.Graph().as_default() as graph:”内导入，并使用该计算图。</translation>
    </message>
    <message>
        <source>A table or an iterator is used, and nothing has run its initializer. A Keras lookup layer that was rebuilt from JSON or from an .h5 has lost its vocabulary.</source>
        <translation>使用了某个表或迭代器，但其初始化器从未运行。从 JSON 或 .h5 重建的 Keras 查找层会丢失词表。</translation>
    </message>
    <message>
        <source>Run tf.compat.v1.tables_initializer(), and export with it as main_op. Save a Keras model whole, as .keras.</source>
        <translation>请运行 tf.compat.v1.tables_initializer()，并在导出时将它作为 main_op。Keras 模型请完整保存为 .keras。</translation>
    </message>
    <message>
        <source>The outputs need the placeholder {name}, which was not fed. If you did feed one of that kind, the graph may have been built or imported twice.</source>
        <translation>输出需要占位符 {name}，但没有为它提供值。如果您确实为这样的占位符提供过值，则计算图可能被构建或导入了两次。</translation>
    </message>
    <message>
        <source>Feed it too. For a model to serve, add it to the signature&apos;s inputs or give it a default, and export again.</source>
        <translation>请也为它提供值。对于要部署的模型，请将它加入签名的输入或为它指定默认值，然后重新导出。</translation>
    </message>
    <message>
        <source>The graph was frozen with its training ops: {node} updates or reads {variable} as a variable, and that has become a constant.</source>
        <translation>计算图冻结时带上了训练算子：{node} 把 {variable} 当作变量来更新或读取，而它已变成常量。</translation>
    </message>
    <message>
        <source>The node {node} expects {wanted}, and is given {found}. A tool that edited the graph, or an input_map, changed one side only.</source>
        <translation>节点 {node} 需要 {wanted}，而得到的是 {found}。编辑过计算图的工具或某个 input_map 只改了其中一端。</translation>
    </message>
    <message>
        <source>A node refers to {name}, which is not in the graph. A tool that pruned or edited the graph removed it.</source>
        <translation>某个节点引用了 {name}，但计算图中没有它。它被裁剪或编辑过计算图的工具删除了。</translation>
    </message>
    <message>
        <source>A node has the wrong number of inputs, or reads an output that does not exist. Graph tools leave such nodes when they rewrite the training branch of a frozen model.</source>
        <translation>某个节点的输入个数不对，或读取了不存在的输出。计算图工具改写冻结模型的训练分支时会留下这样的节点。</translation>
    </message>
    <message>
        <source>Freeze the model in inference mode, and export the graph again.</source>
        <translation>请在推理模式下冻结模型，并重新导出计算图。</translation>
    </message>
    <message>
        <source>Two nodes have the name {name}.</source>
        <translation>有两个节点都名为 {name}。</translation>
    </message>
    <message>
        <source>A gradient was requested of an op that has none. In a loaded model, and above all for IdentityN, that means that the model was saved without its custom gradients.</source>
        <translation>对没有梯度的算子请求了梯度。如果发生在已加载的模型中，尤其是针对 IdentityN，则说明保存模型时没有保存其自定义梯度。</translation>
    </message>
    <message>
        <source>The model was saved without its custom gradients. That matters only if you train it.</source>
        <translation>保存模型时没有保存其自定义梯度。只有训练它时才有影响。</translation>
    </message>
    <message>
        <source>TensorFlow frees a loaded table too late, while Python exits. The program&apos;s work was done by then.</source>
        <translation>TensorFlow 释放已加载的表太晚，拖到了 Python 退出时。那时程序的工作已经完成。</translation>
    </message>
    <message>
        <source>{op} is the name of an op, which the importer does not know. It comes from tf.contrib or another package that was not imported, or from a newer release.</source>
        <translation>{op} 是一个算子的名称，导入器无法识别它。它来自 tf.contrib 或其他尚未导入的包，或来自更新的版本。</translation>
    </message>
    <message>
        <source>Import that package before you load the graph, or upgrade TensorFlow.</source>
        <translation>加载计算图之前，请先导入该包，或升级 TensorFlow。</translation>
    </message>
    <message>
        <source>The graph was frozen with its training ops: one of them updates a variable, which has become a constant.</source>
        <translation>计算图冻结时带上了训练算子：其中一个要更新某个变量，而该变量已变成常量。</translation>
    </message>
    <message>
        <source>An older TensorFlow recorded shapes for {node} that this one infers differently.</source>
        <translation>较旧的 TensorFlow 为 {node} 记录的形状与当前版本推断的不同。</translation>
    </message>
    <message>
        <source>Delete the attribute _output_shapes from the nodes, or load it with the release that wrote it. Gradient nodes can be cut off with “savelens-cli convert MODEL --to frozen -o OUT”.</source>
        <translation>请从节点中删除属性 _output_shapes，或用写入它的版本加载。梯度节点可用“savelens-cli convert MODEL --to frozen -o OUT”裁掉。</translation>
    </message>
    <message>
        <source>TensorFlow Hub&apos;s cache has the folder {path}, but no model in it. The system has cleaned out its temporary files, or a download was cut off.</source>
        <translation>TensorFlow Hub 的缓存中有文件夹 {path}，但其中没有模型。系统清理过临时文件，或下载曾被中断。</translation>
    </message>
    <message>
        <source>Delete that folder, so that Hub downloads the model again. Set TFHUB_CACHE_DIR to a lasting place.</source>
        <translation>请删除该文件夹，让 Hub 重新下载模型。请将 TFHUB_CACHE_DIR 设为不会被清理的位置。</translation>
    </message>
    <message>
        <source>hub.KerasLayer is a layer of Keras 2, and this model is one of Keras 3, which tf.keras has been since TensorFlow 2.16.</source>
        <translation>hub.KerasLayer 是 Keras 2 的层，而此模型属于 Keras 3；自 TensorFlow 2.16 起，tf.keras 就是 Keras 3。</translation>
    </message>
    <message>
        <source>Build or load the model with tf_keras, or set TF_USE_LEGACY_KERAS=1 before you import TensorFlow.</source>
        <translation>请用 tf_keras 构建或加载模型，或在导入 TensorFlow 之前设置 TF_USE_LEGACY_KERAS=1。</translation>
    </message>
    <message>
        <source>What Hub downloaded is not a model&apos;s archive. Usually it is a web page: the model&apos;s own, or that of a proxy.</source>
        <translation>Hub 下载到的不是模型的归档文件。通常是网页：模型自己的页面，或代理的页面。</translation>
    </message>
    <message>
        <source>Download and unpack the model by hand, and pass its folder.</source>
        <translation>请手动下载并解压模型，再传入其文件夹。</translation>
    </message>
    <message>
        <source>hub.Module reads only the TensorFlow 1 format of Hub, and the folder has no tfhub_module.pb. It is a TensorFlow 2 SavedModel, or an emptied cache folder.</source>
        <translation>hub.Module 只能读取 Hub 的 TensorFlow 1 格式，而该文件夹中没有 tfhub_module.pb。它是 TensorFlow 2 的 SavedModel，或是已被清空的缓存文件夹。</translation>
    </message>
    <message>
        <source>Use hub.load() or hub.KerasLayer. If the folder is in the cache, delete it.</source>
        <translation>请使用 hub.load() 或 hub.KerasLayer。如果该文件夹位于缓存中，请将其删除。</translation>
    </message>
    <message>
        <source>The handle is neither a URL nor a folder that exists.</source>
        <translation>该句柄（handle）既不是 URL，也不是已存在的文件夹。</translation>
    </message>
    <message>
        <source>Hub is waiting for another process to download the model, or for one that was killed and left its lock.</source>
        <translation>Hub 正在等待另一个进程下载模型，也可能该进程已被终止，却留下了锁。</translation>
    </message>
    <message>
        <source>Wait, or delete the .lock file in TFHUB_CACHE_DIR.</source>
        <translation>请等待，或删除 TFHUB_CACHE_DIR 中的 .lock 文件。</translation>
    </message>
    <message>
        <source>tensorflow_hub 0.16 removed its TensorFlow 1 interface, and {attribute} with it.</source>
        <translation>tensorflow_hub 0.16 移除了 TensorFlow 1 接口，{attribute} 也随之移除。</translation>
    </message>
    <message>
        <source>Use hub.load() or hub.KerasLayer, or install tensorflow_hub 0.15 with TensorFlow 2.15.</source>
        <translation>请使用 hub.load() 或 hub.KerasLayer，或安装 tensorflow_hub 0.15 和 TensorFlow 2.15。</translation>
    </message>
    <message>
        <source>The signature returns a dictionary, and hub.KerasLayer was not told which of its outputs to take.</source>
        <translation>签名返回的是字典，但没有告诉 hub.KerasLayer 取其中哪个输出。</translation>
    </message>
    <message>
        <source>Pass an output_key that it has, or signature_outputs_as_dict=True.</source>
        <translation>请传入签名中存在的 output_key，或传入 signature_outputs_as_dict=True。</translation>
    </message>
    <message>
        <source>A module in the TensorFlow 1 format of Hub cannot be trained as a Keras layer.</source>
        <translation>采用 Hub 的 TensorFlow 1 格式的模块不能作为 Keras 层训练。</translation>
    </message>
    <message>
        <source>Pass trainable=False, or use the model&apos;s TensorFlow 2 version.</source>
        <translation>请传入 trainable=False，或使用该模型的 TensorFlow 2 版本。</translation>
    </message>
    <message>
        <source>Python does not trust the server&apos;s certificate. It has no certificates installed, as on macOS at first, or a proxy signs the traffic.</source>
        <translation>Python 不信任服务器的证书。可能是它没有安装任何证书（在 macOS 上刚装好时就是如此），也可能是代理对流量做了签名。</translation>
    </message>
    <message>
        <source>Run “Install Certificates.command”, or set SSL_CERT_FILE to your bundle.</source>
        <translation>请运行“Install Certificates.command”，或将 SSL_CERT_FILE 设为您的证书包。</translation>
    </message>
    <message>
        <source>The model could not be downloaded. The network or a proxy blocks it, or it has moved, as the models of TensorFlow Hub have to Kaggle.</source>
        <translation>无法下载模型。下载被网络或代理阻止，或模型已迁移，例如 TensorFlow Hub 的模型已迁到 Kaggle。</translation>
    </message>
    <message>
        <source>The weights in Keras&apos;s cache are incomplete, and do not match their hash.</source>
        <translation>Keras 缓存中的权重不完整，与其哈希值不符。</translation>
    </message>
    <message>
        <source>JAX is newer than this TensorFlow: it writes modules of version {wanted}, and TensorFlow takes up to {found}.</source>
        <translation>JAX 比此 TensorFlow 新：它写入的模块版本为 {wanted}，而 TensorFlow 最高只接受 {found}。</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or pin JAX to a release of the same age.</source>
        <translation>请升级 TensorFlow，或将 JAX 固定为同一时期的版本。</translation>
    </message>
    <message>
        <source>jax2tf lowered the model for another platform than {platform}, on which it is run.</source>
        <translation>模型在 {platform} 上运行，但 jax2tf 是为另一个平台生成它的。</translation>
    </message>
    <message>
        <source>The XLA module calls a routine that jaxlib provides and TensorFlow does not.</source>
        <translation>XLA 模块调用了一个 jaxlib 提供而 TensorFlow 不提供的例程。</translation>
    </message>
    <message>
        <source>It is {routine}.</source>
        <translation>该例程是 {routine}。</translation>
    </message>
    <message>
        <source>jax2tf needs one entry in polymorphic_shapes for each argument, with a name for each dimension that is None.</source>
        <translation>jax2tf 要求每个参数在 polymorphic_shapes 中都有一项，并为每个值为 None 的维度命名。</translation>
    </message>
    <message>
        <source>Pass, for example, polymorphic_shapes=[&quot;b, ...&quot;].</source>
        <translation>例如，请传入 polymorphic_shapes=[&quot;b, ...&quot;]。</translation>
    </message>
    <message>
        <source>The function compares or divides a dimension that is symbolic in the export, and JAX cannot decide the result.</source>
        <translation>函数对导出时为符号的维度做了比较或除法，JAX 无法确定结果。</translation>
    </message>
    <message>
        <source>Fix that dimension in polymorphic_shapes, or state what holds for it in polymorphic_constraints.</source>
        <translation>请在 polymorphic_shapes 中固定该维度，或在 polymorphic_constraints 中声明它满足的条件。</translation>
    </message>
    <message>
        <source>{dimension} is a symbolic dimension of jax2tf, and early Keras 3 does not accept those in a shape.</source>
        <translation>{dimension} 是 jax2tf 的符号维度，而早期的 Keras 3 不接受形状中有这种维度。</translation>
    </message>
    <message>
        <source>Upgrade Keras, or export with the TensorFlow backend.</source>
        <translation>请升级 Keras，或使用 TensorFlow 后端导出。</translation>
    </message>
    <message>
        <source>Keras 3.0 to 3.15 misread the short name {name} in the compile settings of an .h5.</source>
        <translation>Keras 3.0 至 3.15 会误读 .h5 编译设置中的简称 {name}。</translation>
    </message>
    <message>
        <source>Pass compile=False, or upgrade to Keras 3.16. “savelens-cli convert MODEL --to keras -o OUT” also writes a file that loads.</source>
        <translation>请传入 compile=False，或升级到 Keras 3.16。“savelens-cli convert MODEL --to keras -o OUT”也能写出可加载的文件。</translation>
    </message>
    <message>
        <source>“savelens-cli convert MODEL --to keras -o OUT” writes a file that loads. Upgrading Keras also helps for a .keras file.</source>
        <translation>“savelens-cli convert MODEL --to keras -o OUT”能写出可加载的文件。对于 .keras 文件，升级 Keras 也有效。</translation>
    </message>
    <message>
        <source>The config refers to a call of a layer that Keras does not find. Keras 3 numbers calls wrongly for a layer that another model uses too, and counts those of a nested model differently from Keras 2.</source>
        <translation>配置引用了某个层的一次调用，但 Keras 找不到它。对于同时被其他模型使用的层，Keras 3 会给调用编错号；对嵌套模型的调用，它的计数方式也与 Keras 2 不同。</translation>
    </message>
    <message>
        <source>“savelens-cli fix” renumbers the calls. Or build the model in code, and call load_weights().</source>
        <translation>“savelens-cli fix”会为这些调用重新编号。也可以用代码构建模型并调用 load_weights()。</translation>
    </message>
    <message>
        <source>Upgrade Keras. Or build the model in code, and call load_weights() on this file.</source>
        <translation>请升级 Keras。也可以用代码构建模型，并对此文件调用 load_weights()。</translation>
    </message>
    <message>
        <source>Turn the file into a .keras with “savelens-cli convert MODEL --to keras -o OUT”, and save as .keras from now on.</source>
        <translation>请用“savelens-cli convert MODEL --to keras -o OUT”将文件转换为 .keras，今后也保存为 .keras。</translation>
    </message>
    <message>
        <source>A layer was passed as activation=. Early Keras 3 saves that, and cannot load it.</source>
        <translation>通过 activation= 传入了一个层。早期的 Keras 3 能这样保存，却无法加载。</translation>
    </message>
    <message>
        <source>Upgrade Keras. In the model&apos;s code, pass the activation&apos;s name, or add it as a layer of its own.</source>
        <translation>请升级 Keras。在模型代码中，请传入激活函数的名称，或将其添加为单独的层。</translation>
    </message>
    <message>
        <source>Keras 3 takes the output of a functional model within a Sequential for a list, and so gives {layer} two inputs.</source>
        <translation>Keras 3 把 Sequential 中函数式模型的输出当成列表，因而给了 {layer} 两个输入。</translation>
    </message>
    <message>
        <source>When Keras 3 rebuilds a nested model, it can turn its single output into a list of one, which {class} then receives.</source>
        <translation>Keras 3 重建嵌套模型时，可能把它的单个输出变成单元素列表，再传给 {class}。</translation>
    </message>
    <message>
        <source>The layer is {layer}.</source>
        <translation>该层是 {layer}。</translation>
    </message>
    <message>
        <source>Keras 3.2.0 lists the variables of a frozen layer twice, so it expects {wanted} for {layer} where the file rightly has {found}.</source>
        <translation>Keras 3.2.0 会把冻结层的变量列出两次，因此它认为 {layer} 应有 {wanted} 个，而文件中的 {found} 个才是对的。</translation>
    </message>
    <message>
        <source>Upgrade Keras.</source>
        <translation>请升级 Keras。</translation>
    </message>
    <message>
        <source>Keras 3.4 and earlier compare the saved input shape, a list, with the tuple {wanted}, and take them for different.</source>
        <translation>Keras 3.4 及更早版本将保存的输入形状（列表）与元组 {wanted} 比较，并误认为两者不同。</translation>
    </message>
    <message>
        <source>The model has weights of its own that the file lacks. Early Keras 3 says this wrongly of every model when by_name=True is passed.</source>
        <translation>模型自身有一些权重是文件中没有的。传入 by_name=True 时，早期的 Keras 3 对任何模型都会这样误报。</translation>
    </message>
    <message>
        <source>Upgrade Keras, or leave out by_name=True.</source>
        <translation>请升级 Keras，或去掉 by_name=True。</translation>
    </message>
    <message>
        <source>{name} is an operation, such as x / 255 or a mask. Keras 3 writes those to an .h5 file, and cannot read them back.</source>
        <translation>{name} 是一个运算，如 x / 255 或掩码。Keras 3 会把这类运算写入 .h5 文件，却读不回来。</translation>
    </message>
    <message>
        <source>The model applies an operation to a tensor, such as x + y. Keras 3 writes that to an .h5 file, and reads it back as a layer, which takes other arguments.</source>
        <translation>模型对张量做了运算，如 x + y。Keras 3 会把它写入 .h5 文件，读回时却当成层，而层接受的参数不同。</translation>
    </message>
    <message>
        <source>A tf.nn function was used as an activation, and Keras saved it under its internal name {name}.</source>
        <translation>某个 tf.nn 函数被用作激活函数，Keras 以其内部名称 {name} 保存了它。</translation>
    </message>
    <message>
        <source>Pass it in custom_objects under that name. In the model&apos;s code, give the activation as a string.</source>
        <translation>请以该名称通过 custom_objects 传入它。在模型代码中，请用字符串指定激活函数。</translation>
    </message>
    <message>
        <source>Keras 2.11 to 2.15 cannot restore a legacy {class} from a .keras file, and they switch to the legacy optimizers on Apple silicon.</source>
        <translation>Keras 2.11 至 2.15 无法从 .keras 文件恢复旧版 {class}，而在 Apple 芯片上它们会改用旧版优化器。</translation>
    </message>
    <message>
        <source>The optimizer was built for other variables than those that it is to train. That is so after Keras 3 has loaded an .h5, and after layers have been unfrozen or replaced.</source>
        <translation>构建优化器时所用的变量不是它现在要训练的变量。Keras 3 加载 .h5 之后，以及解冻或替换层之后，都会如此。</translation>
    </message>
    <message>
        <source>Compile the model again with a new optimizer.</source>
        <translation>请用新的优化器重新编译模型。</translation>
    </message>
    <message>
        <source>{layer} has no symbolic input or output. A subclassed model has none, and neither has a Sequential that Keras 3 has just loaded.</source>
        <translation>{layer} 没有符号输入或输出。子类化模型没有，Keras 3 刚加载的 Sequential 也没有。</translation>
    </message>
    <message>
        <source>Use model.inputs and model.outputs, or call the model on a keras.Input first.</source>
        <translation>请使用 model.inputs 和 model.outputs，或先用 keras.Input 调用模型。</translation>
    </message>
    <message>
        <source>ModelCheckpoint in Keras 2.13 and 2.14 passes options to a .keras save, which refuses them. Your call is not at fault.</source>
        <translation>Keras 2.13 和 2.14 的 ModelCheckpoint 在保存 .keras 时会传入 options，而该格式不接受它。您的调用没有问题。</translation>
    </message>
    <message>
        <source>Upgrade to 2.15 or later, or end the name in .h5.</source>
        <translation>请升级到 2.15 或更高版本，或让文件名以 .h5 结尾。</translation>
    </message>
    <message>
        <source>Keras could not write an HDF5 attribute. Keras 2.2.3 has that bug when it saves over a file or with an optimizer, and no attribute may pass 64 KB.</source>
        <translation>Keras 无法写入某个 HDF5 属性。Keras 2.2.3 在覆盖文件或连同优化器保存时有此缺陷；另外，任何属性都不得超过 64 KB。</translation>
    </message>
    <message>
        <source>Upgrade Keras, or delete the old file and save with include_optimizer=False.</source>
        <translation>请升级 Keras，或删除旧文件后用 include_optimizer=False 保存。</translation>
    </message>
    <message>
        <source>The model slices a tensor with “...”, as preprocess_input does, and Keras before 3.3 cannot save that as .keras.</source>
        <translation>模型用“...”对张量切片（preprocess_input 就会这样做），而 3.3 之前的 Keras 无法将其保存为 .keras。</translation>
    </message>
    <message>
        <source>Upgrade to Keras 3.3, or move that step into a layer or into the data pipeline.</source>
        <translation>请升级到 Keras 3.3，或将这一步移到层内或数据流水线中。</translation>
    </message>
    <message>
        <source>The EfficientNet was built for one input channel, and its pretrained weights need three. Keras 3.11 can do that by itself, through a bug in Rescaling.</source>
        <translation>该 EfficientNet 是按单通道输入构建的，而其预训练权重需要三个通道。由于 Rescaling 的缺陷，Keras 3.11 自己也可能造成这种情况。</translation>
    </message>
    <message>
        <source>Give it an input of three channels. If it has one, upgrade Keras.</source>
        <translation>请为它提供三通道的输入。如果已经是三通道，请升级 Keras。</translation>
    </message>
    <message>
        <source>A nested model was traced with inputs of one structure, and is now called with another. Transformers models keep that of their dummy inputs, a dictionary.</source>
        <translation>某个嵌套模型追踪时用的是一种输入结构，现在却以另一种结构调用。Transformers 模型会沿用其虚拟输入的结构，即字典。</translation>
    </message>
    <message>
        <source>Build the model in code and use save_weights() and load_weights(), or nest the main layer, such as model.bert.</source>
        <translation>请用代码构建模型并使用 save_weights() 和 load_weights()，或改为嵌套其主层，如 model.bert。</translation>
    </message>
    <message>
        <source>Keras connected the layers wrongly when it rebuilt the model. Several releases do that with shared layers, and with a merge layer that has a list of one input.</source>
        <translation>Keras 重建模型时连错了层。遇到共享层，或输入为单元素列表的合并层时，有好几个版本都会如此。</translation>
    </message>
    <message>
        <source>The model was rebuilt, but its saved compile settings or optimizer state do not fit it. That happens when layers were frozen after compile().</source>
        <translation>模型已重建，但保存的编译设置或优化器状态与它不符。在 compile() 之后冻结层就会如此。</translation>
    </message>
    <message>
        <source>The loader of an early TensorFlow 2 looks for a part of the SavedModel that was not written.</source>
        <translation>早期 TensorFlow 2 的加载器要查找 SavedModel 中并未写入的部分。</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, and save the model again after calling it once.</source>
        <translation>请升级 TensorFlow，调用一次模型后重新保存。</translation>
    </message>
    <message>
        <source>When Keras rebuilds a model, it can turn a nested model&apos;s single output into a list of one, or a constant into a plain list.</source>
        <translation>Keras 重建模型时，可能把嵌套模型的单个输出变成单元素列表，或把常量变成普通列表。</translation>
    </message>
    <message>
        <source>Keras 3 misreads the score_mode “dot” of an Attention layer in an .h5. The file is sound.</source>
        <translation>Keras 3 会误读 .h5 中 Attention 层的 score_mode“dot”。文件完好。</translation>
    </message>
    <message>
        <source>It was given {file}.</source>
        <translation>传入的是 {file}。</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s file name uses {metric}, which is not in the logs when it is saved. It has another name there, or no validation has run.</source>
        <translation>检查点的文件名用到了 {metric}，但保存时日志中没有它。它在日志中用的是别的名称，或者还没有运行过验证。</translation>
    </message>
    <message>
        <source>Use a key of history.history, such as val_accuracy, and save at the end of an epoch.</source>
        <translation>请使用 history.history 中的键（如 val_accuracy），并在每轮结束时保存。</translation>
    </message>
    <message>
        <source>load_weights() loads into the model that it is called on, and does not return it.</source>
        <translation>load_weights() 把权重加载到调用它的模型中，并不返回该模型。</translation>
    </message>
    <message>
        <source>Write model.load_weights(path), without assigning its result to model.</source>
        <translation>请写成 model.load_weights(path)，不要把返回值赋给 model。</translation>
    </message>
    <message>
        <source>ModelCheckpoint in Keras 3 saves a whole model only under a name that ends in .keras, or from 3.8 also in .h5.</source>
        <translation>Keras 3 的 ModelCheckpoint 保存完整模型时，文件名必须以 .keras 结尾，自 3.8 起也可以是 .h5。</translation>
    </message>
    <message>
        <source>End the name in .keras. For the weights alone, end it in .weights.h5 and pass save_weights_only=True.</source>
        <translation>请让文件名以 .keras 结尾。如果只保存权重，请以 .weights.h5 结尾，并传入 save_weights_only=True。</translation>
    </message>
    <message>
        <source>Keras 3 saves weights only under a name that ends in .weights.h5.</source>
        <translation>Keras 3 保存权重时，文件名必须以 .weights.h5 结尾。</translation>
    </message>
    <message>
        <source>Weights in shards are saved under a name that ends in .weights.json.</source>
        <translation>分片保存权重时，文件名须以 .weights.json 结尾。</translation>
    </message>
    <message>
        <source>Change the ending, or leave out max_shard_size.</source>
        <translation>请更改扩展名，或去掉 max_shard_size。</translation>
    </message>
    <message>
        <source>Keras 3 has no save_format. Its save() goes by the name&apos;s ending, and never writes a SavedModel.</source>
        <translation>Keras 3 没有 save_format。它的 save() 根据扩展名决定格式，且从不写出 SavedModel。</translation>
    </message>
    <message>
        <source>Remove the argument and end the name in .keras. For a SavedModel, call model.export(folder).</source>
        <translation>请去掉该参数，并让文件名以 .keras 结尾。如需 SavedModel，请调用 model.export(folder)。</translation>
    </message>
    <message>
        <source>In Keras 3, save() needs a name that ends in .keras or .h5. It no longer writes a SavedModel.</source>
        <translation>在 Keras 3 中，save() 要求文件名以 .keras 或 .h5 结尾。它不再写出 SavedModel。</translation>
    </message>
    <message>
        <source>End the name in .keras. For a SavedModel, call model.export(folder).</source>
        <translation>请让文件名以 .keras 结尾。如需 SavedModel，请调用 model.export(folder)。</translation>
    </message>
    <message>
        <source>A .keras save does not take {argument}.</source>
        <translation>保存为 .keras 时不接受 {argument}。</translation>
    </message>
    <message>
        <source>Remove it. For a SavedModel with signatures, call model.export(folder).</source>
        <translation>请将其去掉。如需带签名的 SavedModel，请调用 model.export(folder)。</translation>
    </message>
    <message>
        <source>{call}() has no argument {argument} in the installed Keras. The code was written for another release, or for tf.keras in place of standalone Keras.</source>
        <translation>在已安装的 Keras 中，{call}() 没有参数 {argument}。这段代码是为其他版本编写的，或针对的是 tf.keras 而非独立版 Keras。</translation>
    </message>
    <message>
        <source>Remove {argument}, or install the release that the code was written for.</source>
        <translation>请去掉 {argument}，或安装代码所针对的版本。</translation>
    </message>
    <message>
        <source>Keras 3 dropped the argument period of ModelCheckpoint.</source>
        <translation>Keras 3 移除了 ModelCheckpoint 的参数 period。</translation>
    </message>
    <message>
        <source>Use save_freq, which is &quot;epoch&quot; or a number of batches.</source>
        <translation>请使用 save_freq，其值为 &quot;epoch&quot; 或批次数。</translation>
    </message>
    <message>
        <source>by_name=True works only for the older .h5 format.</source>
        <translation>by_name=True 只适用于较旧的 .h5 格式。</translation>
    </message>
    <message>
        <source>Leave out by_name. To load just the layers that fit, use “savelens-cli fix FILE --against MODEL --keep-new -o OUT”.</source>
        <translation>请去掉 by_name。如果只想加载能匹配的层，请使用“savelens-cli fix FILE --against MODEL --keep-new -o OUT”。</translation>
    </message>
    <message>
        <source>Keras 2 takes skip_mismatch only together with by_name.</source>
        <translation>在 Keras 2 中，skip_mismatch 必须与 by_name 一起使用。</translation>
    </message>
    <message>
        <source>Add by_name=True.</source>
        <translation>请加上 by_name=True。</translation>
    </message>
    <message>
        <source>save_format asks for a TensorFlow checkpoint, and the name&apos;s ending for HDF5.</source>
        <translation>save_format 要求的是 TensorFlow 检查点，而扩展名要求的是 HDF5。</translation>
    </message>
    <message>
        <source>Remove save_format, or the ending.</source>
        <translation>请去掉 save_format 或扩展名。</translation>
    </message>
    <message>
        <source>The model is not built yet, so it has no layers with weights, while the file has {found}. A Sequential without an input_shape is in that state, also when load_model() has just rebuilt it.</source>
        <translation>模型尚未构建，因此没有带权重的层，而文件中有 {found} 个。没有 input_shape 的 Sequential 就处于这种状态，即使它刚由 load_model() 重建。</translation>
    </message>
    <message>
        <source>Give the first layer an input_shape or call the model once, and then call load_weights(). If load_model() failed, use “savelens-cli convert MODEL --to keras -o OUT”.</source>
        <translation>请为第一层指定 input_shape 或调用一次模型，然后再调用 load_weights()。如果失败的是 load_model()，请使用“savelens-cli convert MODEL --to keras -o OUT”。</translation>
    </message>
    <message>
        <source>The model has never been called, so there is nothing to trace. build() is not enough, and neither is a train_step() that calls only inner models.</source>
        <translation>模型从未被调用过，因此没有可追踪的内容。只调用 build() 不够，只调用内部模型的 train_step() 也不够。</translation>
    </message>
    <message>
        <source>Call the model on some data first, or save the inner models or the weights.</source>
        <translation>请先用一些数据调用模型，或改为保存内部模型或权重。</translation>
    </message>
    <message>
        <source>The model is not built yet: it has never been called, and so has no weights.</source>
        <translation>模型尚未构建：它从未被调用过，因此没有权重。</translation>
    </message>
    <message>
        <source>Build it first: call it on some data, or give it an Input layer.</source>
        <translation>请先构建模型：用一些数据调用它，或为它添加 Input 层。</translation>
    </message>
    <message>
        <source>A subclassed model cannot be saved whole as .h5, since its layers are connected only in Python code.</source>
        <translation>子类化模型无法完整保存为 .h5，因为其各层只在 Python 代码中相连。</translation>
    </message>
    <message>
        <source>Save it as .keras or as a SavedModel, or call save_weights(). In a ModelCheckpoint, pass save_weights_only=True.</source>
        <translation>请保存为 .keras 或 SavedModel，或调用 save_weights()。使用 ModelCheckpoint 时，请传入 save_weights_only=True。</translation>
    </message>
    <message>
        <source>ModelCheckpoint saves nothing, because {metric} is not in the logs. It has another name there, or no validation has run.</source>
        <translation>日志中没有 {metric}，因此 ModelCheckpoint 不会保存任何内容。它在日志中用的是别的名称，或者还没有运行过验证。</translation>
    </message>
    <message>
        <source>Keras removed YAML configs in TensorFlow 2.6, and in the last patches of 2.3 to 2.5.</source>
        <translation>Keras 在 TensorFlow 2.6 以及 2.3 至 2.5 的最后几个补丁版本中移除了 YAML 配置。</translation>
    </message>
    <message>
        <source>Use to_json() and model_from_json(). Convert an old YAML file to JSON once.</source>
        <translation>请使用 to_json() 和 model_from_json()。旧的 YAML 文件请一次性转换为 JSON。</translation>
    </message>
    <message>
        <source>model_from_json() takes the JSON&apos;s text. It was given a path, a parsed object or an empty string.</source>
        <translation>model_from_json() 接受 JSON 文本，而传入的是路径、已解析的对象或空字符串。</translation>
    </message>
    <message>
        <source>Pass open(path).read().</source>
        <translation>请传入 open(path).read()。</translation>
    </message>
    <message>
        <source>The SavedModel has no endpoint {name}.</source>
        <translation>SavedModel 没有端点 {name}。</translation>
    </message>
    <message>
        <source>It has {found}.</source>
        <translation>它有 {found}。</translation>
    </message>
    <message>
        <source>Pass one that it has as call_endpoint, usually &quot;serving_default&quot;.</source>
        <translation>请通过 call_endpoint 传入它已有的端点，通常是 &quot;serving_default&quot;。</translation>
    </message>
    <message>
        <source>TFSMLayer is a layer and not a model, so it has no {method}.</source>
        <translation>TFSMLayer 是层而不是模型，因此没有 {method}。</translation>
    </message>
    <message>
        <source>Call it on the input, or put it in a keras.Sequential.</source>
        <translation>请直接用输入调用它，或将它放入 keras.Sequential。</translation>
    </message>
    <message>
        <source>The file has a TFSMLayer, which loads a SavedModel from elsewhere, and Keras refuses that in safe mode.</source>
        <translation>文件含有 TFSMLayer，它会从别处加载 SavedModel，而 Keras 在安全模式下拒绝这样做。</translation>
    </message>
    <message>
        <source>If you trust the file, pass safe_mode=False to load_model().</source>
        <translation>如果您信任该文件，请给 load_model() 传入 safe_mode=False。</translation>
    </message>
    <message>
        <source>The model has no optimizer and loss. A model from JSON has none, and neither has one that was loaded with compile=False or saved without them.</source>
        <translation>模型没有优化器和损失函数。从 JSON 得到的模型没有，用 compile=False 加载的或保存时未包含它们的模型也没有。</translation>
    </message>
    <message>
        <source>Call compile() after loading. predict() does not need it.</source>
        <translation>请在加载后调用 compile()。predict() 不需要这一步。</translation>
    </message>
    <message>
        <source>The model and its weights were loaded. Only its optimizer or its metrics start afresh.</source>
        <translation>模型及其权重已加载。只有优化器或指标会从头开始。</translation>
    </message>
    <message>
        <source>For inference, ignore it or pass compile=False. To train, call compile().</source>
        <translation>用于推理时，可以忽略，或传入 compile=False。如需训练，请调用 compile()。</translation>
    </message>
    <message>
        <source>The model was saved. Keras only points out that .h5 is its older format.</source>
        <translation>模型已保存。Keras 只是提醒 .h5 是它的旧格式。</translation>
    </message>
    <message>
        <source>End the name in .keras.</source>
        <translation>请让文件名以 .keras 结尾。</translation>
    </message>
    <message>
        <source>The model was loaded into one graph and is used in another. That happens in a second thread, as in a web server, and after clear_session() or reset_default_graph().</source>
        <translation>模型被加载到一个计算图中，却在另一个计算图中使用。在另一个线程中（如 Web 服务器中），以及调用 clear_session() 或 reset_default_graph() 之后，都会如此。</translation>
    </message>
    <message>
        <source>Keep the graph and the session from the load, and call the model inside “with graph.as_default():”.</source>
        <translation>请保留加载时的计算图和会话，并在“with graph.as_default():”内调用模型。</translation>
    </message>
    <message>
        <source>{layer} expects {wanted}, and was given data of shape {found}. The model itself is sound.</source>
        <translation>{layer} 需要 {wanted}，而传入数据的形状是 {found}。模型本身完好。</translation>
    </message>
    <message>
        <source>The call lacks its model or its path. load_model() is a function that returns a model, and load_weights() and save() are methods of one.</source>
        <translation>调用缺少模型或路径。load_model() 是返回模型的函数，而 load_weights() 和 save() 是模型的方法。</translation>
    </message>
    <message>
        <source>Write model = keras.models.load_model(path), or model.load_weights(path), with the path as the first argument.</source>
        <translation>请写成 model = keras.models.load_model(path) 或 model.load_weights(path)，以路径作为第一个参数。</translation>
    </message>
    <message>
        <source>This Keras is too old to have model.export().</source>
        <translation>此 Keras 版本太旧，还没有 model.export()。</translation>
    </message>
    <message>
        <source>Upgrade Keras, or call tf.saved_model.save(model, folder).</source>
        <translation>请升级 Keras，或调用 tf.saved_model.save(model, folder)。</translation>
    </message>
    <message>
        <source>Standalone Keras 2.3 fails in any thread but the one that imported it, as in a web server.</source>
        <translation>独立版 Keras 2.3 只能在导入它的线程中使用，在其他线程中（如 Web 服务器中）会失败。</translation>
    </message>
    <message>
        <source>Use tf.keras, or run the server with threaded=False.</source>
        <translation>请使用 tf.keras，或以 threaded=False 运行服务器。</translation>
    </message>
    <message>
        <source>The model was loaded eagerly, and is used inside a graph or a session of TensorFlow 1.</source>
        <translation>模型是在即时执行模式下加载的，却在 TensorFlow 1 的计算图或会话中使用。</translation>
    </message>
    <message>
        <source>Remove the “with graph.as_default():” and the session, or load the model inside them too.</source>
        <translation>请去掉“with graph.as_default():”和会话，或把加载模型也放到其中。</translation>
    </message>
    <message>
        <source>A Lambda layer uses {global}. Keras saves its bytecode without the modules and globals that it refers to.</source>
        <translation>某个 Lambda 层使用了 {global}。Keras 只保存其字节码，不保存它引用的模块和全局变量。</translation>
    </message>
    <message>
        <source>Pass custom_objects={&quot;{global}&quot;: {global}} in Keras 2. In Keras 3, build the model in code and call load_weights().</source>
        <translation>在 Keras 2 中，请传入 custom_objects={&quot;{global}&quot;: {global}}。在 Keras 3 中，请用代码构建模型并调用 load_weights()。</translation>
    </message>
    <message>
        <source>The model needs {name}, whose code is not in the file.</source>
        <translation>模型需要 {name}，但文件中没有其代码。</translation>
    </message>
    <message>
        <source>A Lambda layer contains bytecode, which loads only in the Python version that saved it. The file is not damaged.</source>
        <translation>某个 Lambda 层含有字节码，只能在保存它的 Python 版本中加载。文件没有损坏。</translation>
    </message>
    <message>
        <source>Use that Python version, or build the model in code and call load_weights(). Then replace the Lambda with a subclass of Layer.</source>
        <translation>请使用该 Python 版本，或用代码构建模型并调用 load_weights()。然后将 Lambda 换成 Layer 的子类。</translation>
    </message>
    <message>
        <source>A Lambda layer contains Python bytecode, which Keras does not run in safe mode.</source>
        <translation>某个 Lambda 层含有 Python 字节码，Keras 在安全模式下不会运行它。</translation>
    </message>
    <message>
        <source>If you trust the file, pass safe_mode=False to load_model(). Better, replace the Lambda with a subclass of Layer.</source>
        <translation>如果您信任该文件，请给 load_model() 传入 safe_mode=False。更好的做法是将 Lambda 换成 Layer 的子类。</translation>
    </message>
    <message>
        <source>Keras 3 ran a Lambda layer to learn its shape, and that failed. Its bytecode was saved without the modules that it uses, or for Keras 2.</source>
        <translation>Keras 3 为推断形状而运行了某个 Lambda 层，但失败了。其字节码保存时不含所用的模块，或是为 Keras 2 保存的。</translation>
    </message>
    <message>
        <source>Build the model in code and call load_weights(), or load it with tf_keras. In new code, give the Lambda an output_shape.</source>
        <translation>请用代码构建模型并调用 load_weights()，或用 tf_keras 加载。在新代码中，请为 Lambda 指定 output_shape。</translation>
    </message>
    <message>
        <source>Early Keras 3 reads a Lambda&apos;s output_shape back as a list, and then fails on it.</source>
        <translation>早期的 Keras 3 会把 Lambda 的 output_shape 读回为列表，随后因此出错。</translation>
    </message>
    <message>
        <source>Upgrade Keras, or replace the Lambda with a subclass of Layer.</source>
        <translation>请升级 Keras，或将 Lambda 换成 Layer 的子类。</translation>
    </message>
    <message>
        <source>A Lambda layer wraps a function that was saved by its name alone, and the loader was not given that function.</source>
        <translation>某个 Lambda 层包装的函数只保存了名称，而加载器没有得到该函数。</translation>
    </message>
    <message>
        <source>Pass the function in custom_objects, or replace the Lambda with a subclass of Layer.</source>
        <translation>请通过 custom_objects 传入该函数，或将 Lambda 换成 Layer 的子类。</translation>
    </message>
    <message>
        <source>A Lambda layer refers to a module that this program has not imported.</source>
        <translation>某个 Lambda 层引用了此程序尚未导入的模块。</translation>
    </message>
    <message>
        <source>Import that module before you load the model, or build the model in code and call load_weights().</source>
        <translation>请在加载模型之前导入该模块，或用代码构建模型并调用 load_weights()。</translation>
    </message>
    <message>
        <source>Keras 2.1.1 and earlier store a Lambda&apos;s bytecode as text, which fails when it holds a Windows path with \u.</source>
        <translation>Keras 2.1.1 及更早版本将 Lambda 的字节码存为文本，其中含有带 \u 的 Windows 路径时就会失败。</translation>
    </message>
    <message>
        <source>Upgrade Keras, or save only the weights.</source>
        <translation>请升级 Keras，或只保存权重。</translation>
    </message>
    <message>
        <source>Import the code that registers {name} before you load the model, or pass it to load_model() in custom_objects.</source>
        <translation>请在加载模型之前导入注册 {name} 的代码，或通过 custom_objects 将它传给 load_model()。</translation>
    </message>
    <message>
        <source>Pass {name} to load_model() in custom_objects. If it is a loss, a metric or a part of the optimizer, compile=False is enough.</source>
        <translation>请通过 custom_objects 将 {name} 传给 load_model()。如果它是损失函数、指标或优化器的一部分，使用 compile=False 即可。</translation>
    </message>
    <message>
        <source>The model has a layer of TensorFlow Hub, which Keras does not know by itself.</source>
        <translation>模型含有 TensorFlow Hub 的层，Keras 自身无法识别它。</translation>
    </message>
    <message>
        <source>Pass custom_objects={&quot;KerasLayer&quot;: hub.KerasLayer}. With TensorFlow 2.16 or later, load it with tf_keras.</source>
        <translation>请传入 custom_objects={&quot;KerasLayer&quot;: hub.KerasLayer}。使用 TensorFlow 2.16 或更高版本时，请用 tf_keras 加载。</translation>
    </message>
    <message>
        <source>The model needs {name} from the module {module}, which this program cannot import.</source>
        <translation>模型需要模块 {module} 中的 {name}，但此程序无法导入该模块。</translation>
    </message>
    <message>
        <source>Install the package that has it, in the release that saved the model, or pass the class in custom_objects.</source>
        <translation>请安装包含它的包（版本与保存模型时相同），或通过 custom_objects 传入该类。</translation>
    </message>
    <message>
        <source>The SavedModel was written with save_traces=False, so it has no code for the layer {layer}.</source>
        <translation>写入 SavedModel 时使用了 save_traces=False，因此其中没有层 {layer} 的代码。</translation>
    </message>
    <message>
        <source>The model is a subclass of a functional model, and the loader rebuilt it without that class.</source>
        <translation>该模型是函数式模型的子类，而加载器重建它时没有用到该类。</translation>
    </message>
    <message>
        <source>Pass the class in custom_objects, and give it a get_config() and a from_config() of its own.</source>
        <translation>请通过 custom_objects 传入该类，并为它定义自己的 get_config() 和 from_config()。</translation>
    </message>
    <message>
        <source>The config has {setting}, as that of the base class always does, and the custom class&apos;s __init__ does not take it.</source>
        <translation>配置中有 {setting}（基类的配置总是有它），而自定义类的 __init__ 不接受它。</translation>
    </message>
    <message>
        <source>Add **kwargs to its __init__, and pass them on to super().__init__(). For a loss or a metric, compile=False is enough.</source>
        <translation>请为其 __init__ 加上 **kwargs，并转交给 super().__init__()。如果是损失函数或指标，使用 compile=False 即可。</translation>
    </message>
    <message>
        <source>The config of {class} has {setting}, and its __init__ does not take that. Its get_config() and its __init__ disagree, or the class has changed since the save.</source>
        <translation>{class} 的配置中有 {setting}，而其 __init__ 不接受它。该类的 get_config() 与 __init__ 不一致，或该类在保存后有过改动。</translation>
    </message>
    <message>
        <source>Add {setting} to the parameters of __init__, or remove it in from_config().</source>
        <translation>请将 {setting} 加入 __init__ 的参数，或在 from_config() 中去掉它。</translation>
    </message>
    <message>
        <source>Keras rebuilds a custom class from what its get_config() returned, and that lacks the argument {setting}.</source>
        <translation>Keras 根据 get_config() 的返回值重建自定义类，而其中缺少参数 {setting}。</translation>
    </message>
    <message>
        <source>Add {setting} to get_config() and save again. For the file that you have, build the model in code and call load_weights().</source>
        <translation>请将 {setting} 加入 get_config() 后重新保存。对于现有文件，请用代码构建模型并调用 load_weights()。</translation>
    </message>
    <message>
        <source>A custom layer takes another layer or object as an argument, and got its config back as a plain dictionary.</source>
        <translation>某个自定义层以另一个层或对象为参数，但读回的只是其配置，即一个普通字典。</translation>
    </message>
    <message>
        <source>In its from_config(), turn that entry into an object with keras.saving.deserialize_keras_object().</source>
        <translation>请在其 from_config() 中用 keras.saving.deserialize_keras_object() 将该项转换为对象。</translation>
    </message>
    <message>
        <source>The layer {layer} lies in a custom layer whose build() does not build it. Keras 3 loads weights before any call, so it has no variables yet.</source>
        <translation>层 {layer} 位于某个自定义层内，而后者的 build() 没有构建它。Keras 3 在任何调用之前就加载权重，因此它还没有变量。</translation>
    </message>
    <message>
        <source>Build each inner layer in the outer one&apos;s build(). Or create the model in code, call it once, and then call load_weights().</source>
        <translation>请在外层的 build() 中构建每个内层。也可以用代码创建模型，调用一次，然后再调用 load_weights()。</translation>
    </message>
    <message>
        <source>Keras could not rebuild a part of the model. This is only its heading; the cause follows the last “Exception encountered”. Usually it is a custom class, or a file of another release.</source>
        <translation>Keras 无法重建模型的某个部分。这只是错误的标题，原因在最后一个“Exception encountered”之后。通常是自定义类，或文件来自其他版本。</translation>
    </message>
    <message>
        <source>The part is {class}.</source>
        <translation>该部分是 {class}。</translation>
    </message>
    <message>
        <source>Pass every custom class in custom_objects. “savelens-cli diagnose” lists them, and says which release the file needs.</source>
        <translation>请通过 custom_objects 传入所有自定义类。“savelens-cli diagnose”会列出它们，并指出文件需要哪个版本。</translation>
    </message>
    <message>
        <source>The model was compiled with a metric of your own, whose code is not in the file.</source>
        <translation>模型编译时使用了您自己的指标，但文件中没有其代码。</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(), or pass the metric in custom_objects under its own name.</source>
        <translation>请给 load_model() 传入 compile=False，或以该指标自己的名称通过 custom_objects 传入它。</translation>
    </message>
    <message>
        <source>The model has a custom layer, whose code is not in the file.</source>
        <translation>模型含有自定义层，但文件中没有其代码。</translation>
    </message>
    <message>
        <source>Keras saved the settings of a loss, and is rebuilding something that does not take them. A loss object was listed among the metrics, or a custom loss has no **kwargs.</source>
        <translation>Keras 保存了损失函数的设置，而正在重建的对象不接受这些设置。可能是把损失对象列在了指标中，也可能是自定义损失函数没有 **kwargs。</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(). Then use the classes of keras.metrics as metrics.</source>
        <translation>请给 load_model() 传入 compile=False。然后改用 keras.metrics 中的类作为指标。</translation>
    </message>
    <message>
        <source>Keras rebuilds a custom class from what its get_config() returned, and that lacks the arguments of __init__.</source>
        <translation>Keras 根据 get_config() 的返回值重建自定义类，而其中缺少 __init__ 的参数。</translation>
    </message>
    <message>
        <source>A Lambda layer&apos;s function has a closure, default arguments or globals that this Keras cannot store or rebuild.</source>
        <translation>某个 Lambda 层的函数带有此 Keras 无法存储或重建的闭包、默认参数或全局变量。</translation>
    </message>
    <message>
        <source>Build the model in code and call load_weights(). Then replace the Lambda with a subclass of Layer.</source>
        <translation>请用代码构建模型并调用 load_weights()。然后将 Lambda 换成 Layer 的子类。</translation>
    </message>
    <message>
        <source>The model needs a class or a function whose code is not in the file.</source>
        <translation>模型需要某个类或函数，但文件中没有其代码。</translation>
    </message>
    <message>
        <source>Download or copy the file again, and compare its size with the original&apos;s.</source>
        <translation>请重新下载或复制该文件，并与原文件比较大小。</translation>
    </message>
    <message>
        <source>Load it with load_weights() of the release that wrote it. “savelens-cli inspect” shows what it holds.</source>
        <translation>请用写入它的版本的 load_weights() 加载。“savelens-cli inspect”会显示其中的内容。</translation>
    </message>
    <message>
        <source>The HDF5 file is incomplete: a download, a copy or a save stopped early.</source>
        <translation>HDF5 文件不完整：下载、复制或保存提前中止了。</translation>
    </message>
    <message>
        <source>It has {found} of its {wanted} bytes.</source>
        <translation>它应有 {wanted} 字节，实际只有 {found} 字节。</translation>
    </message>
    <message>
        <source>The file is not HDF5. It is another format, such as a .keras zip that an old Keras cannot read, a .pb graph or a checkpoint. Or it is a failed download, such as a Git LFS pointer or a web page.</source>
        <translation>该文件不是 HDF5。它是其他格式，如旧版 Keras 无法读取的 .keras（zip）、.pb 计算图或检查点。也可能是下载失败，得到了 Git LFS 指针或网页等。</translation>
    </message>
    <message>
        <source>“savelens-cli diagnose” tells what the file really is, and how to load it.</source>
        <translation>“savelens-cli diagnose”可以判断这究竟是什么文件，以及如何加载。</translation>
    </message>
    <message>
        <source>{path} is not HDF5, despite its name. Usually the download failed, and it is a Git LFS pointer, a web page or an empty file.</source>
        <translation>{path} 虽然名称像 HDF5，实际却不是。通常是下载失败，得到了 Git LFS 指针、网页或空文件。</translation>
    </message>
    <message>
        <source>Run “git lfs pull”, or download the raw file again. “savelens-cli diagnose” tells what it really is.</source>
        <translation>请运行“git lfs pull”，或重新下载原始文件。“savelens-cli diagnose”可以判断它究竟是什么。</translation>
    </message>
    <message>
        <source>{path} is not HDF5. Keras has written .keras files as zips since 2.13, and the Keras that reads this one is older.</source>
        <translation>{path} 不是 HDF5。Keras 自 2.13 起将 .keras 文件写为 zip，而读取此文件的 Keras 版本更旧。</translation>
    </message>
    <message>
        <source>Keras opened {path} as HDF5, but it is a graph or a part of a checkpoint.</source>
        <translation>Keras 把 {path} 当作 HDF5 打开，但它是计算图或检查点的一部分。</translation>
    </message>
    <message>
        <source>Give load_model() the folder of a SavedModel, and load_weights() the prefix of a checkpoint. Keras cannot load a frozen graph.</source>
        <translation>请给 load_model() 传入 SavedModel 的文件夹，给 load_weights() 传入检查点的前缀。Keras 无法加载冻结图。</translation>
    </message>
    <message>
        <source>Keras opened {path} as HDF5, but its ending is that of another format.</source>
        <translation>Keras 把 {path} 当作 HDF5 打开，但其扩展名属于另一种格式。</translation>
    </message>
    <message>
        <source>Open it with the library that wrote it.</source>
        <translation>请用写入它的库打开。</translation>
    </message>
    <message>
        <source>Keras opened {path} as an HDF5 file, but it is a folder.</source>
        <translation>Keras 把 {path} 当作 HDF5 文件打开，但它是文件夹。</translation>
    </message>
    <message>
        <source>Pass the .h5 file in it, or a checkpoint&apos;s prefix from tf.train.latest_checkpoint(folder). A SavedModel&apos;s folder needs tf.keras of TensorFlow 2.0 to 2.15.</source>
        <translation>请传入其中的 .h5 文件，或 tf.train.latest_checkpoint(folder) 返回的检查点前缀。SavedModel 的文件夹需要用 TensorFlow 2.0 至 2.15 的 tf.keras 加载。</translation>
    </message>
    <message>
        <source>The HDF5 file is damaged inside. Its download or its save was interrupted, or two processes wrote it at once.</source>
        <translation>HDF5 文件内部已损坏。下载或保存曾被中断，或有两个进程同时写入了它。</translation>
    </message>
    <message>
        <source>Download it again, or use an earlier save.</source>
        <translation>请重新下载，或使用较早保存的文件。</translation>
    </message>
    <message>
        <source>Keras 3 could not open {path} as a zip. It says the same if the file does not exist, if it lacks permission to read it, and if it is no whole zip: an HDF5 file named .keras, a Git LFS pointer or a cut-off copy.</source>
        <translation>Keras 3 无法将 {path} 作为 zip 打开。文件不存在、没有读取权限，或不是完整的 zip（如命名为 .keras 的 HDF5 文件、Git LFS 指针或被截断的副本）时，它都会这样报错。</translation>
    </message>
    <message>
        <source>Check the path. If the file is there, “savelens-cli diagnose” tells what it is; an HDF5 file only needs renaming to .h5.</source>
        <translation>请检查路径。如果文件存在，“savelens-cli diagnose”可以判断它是什么；HDF5 文件只需改名为 .h5。</translation>
    </message>
    <message>
        <source>The .keras file is not a sound zip. It is damaged or incomplete, or is another format under that name.</source>
        <translation>该 .keras 文件不是完好的 zip。它已损坏或不完整，或是用了这个名称的其他格式。</translation>
    </message>
    <message>
        <source>Keras 3 chooses the format by the file&apos;s ending, and does not know that of {path}. It must be .keras or .h5, in lower case. If that is the folder of a SavedModel or the prefix of a checkpoint, only tf_keras loads it.</source>
        <translation>Keras 3 根据扩展名选择格式，但无法识别 {path} 的扩展名。扩展名必须是小写的 .keras 或 .h5。如果这是 SavedModel 的文件夹或检查点的前缀，则只有 tf_keras 能加载。</translation>
    </message>
    <message>
        <source>Rename an HDF5 file to end in .h5, and a zip to end in .keras. “savelens-cli fix” writes a copy with the right name.</source>
        <translation>请将 HDF5 文件改为以 .h5 结尾，将 zip 改为以 .keras 结尾。“savelens-cli fix”会写出名称正确的副本。</translation>
    </message>
    <message>
        <source>Keras loads a zip only under a name that ends in .keras.</source>
        <translation>只有文件名以 .keras 结尾时，Keras 才会加载 zip。</translation>
    </message>
    <message>
        <source>Rename the file.</source>
        <translation>请重命名该文件。</translation>
    </message>
    <message>
        <source>A .keras file needs config.json and model.weights.h5 at its top, and this one lacks one. It was zipped again with its folder, its save was cut off, or it is a SavedModel.</source>
        <translation>.keras 文件的顶层必须有 config.json 和 model.weights.h5，而此文件缺少其中之一。它曾连同文件夹一起被重新压缩，或保存被中断，或者它其实是 SavedModel。</translation>
    </message>
    <message>
        <source>Zip the files themselves and not their folder, or save the model again.</source>
        <translation>请压缩文件本身，而不是其所在的文件夹，或重新保存模型。</translation>
    </message>
    <message>
        <source>The file contains only weights, not a model. It was written by save_weights(), or by a ModelCheckpoint with save_weights_only=True.</source>
        <translation>该文件只含权重，不含模型。它由 save_weights() 或设置了 save_weights_only=True 的 ModelCheckpoint 写入。</translation>
    </message>
    <message>
        <source>The HDF5 file is not laid out as this loader expects. It is from another generation of Keras, is a whole model where weights are expected, or is no Keras file.</source>
        <translation>HDF5 文件的布局与此加载器预期的不同。它来自另一代 Keras，或在需要权重的地方给的是完整模型，或者根本不是 Keras 文件。</translation>
    </message>
    <message>
        <source>An HDF5 file was read as text or as a pickle.</source>
        <translation>HDF5 文件被当作文本或 pickle 读取。</translation>
    </message>
    <message>
        <source>Load an .h5 file with keras.models.load_model(), or with load_weights().</source>
        <translation>请用 keras.models.load_model() 或 load_weights() 加载 .h5 文件。</translation>
    </message>
    <message>
        <source>A weight is stored as a link, or outside the file, which Keras refuses.</source>
        <translation>某个权重被存为链接或存放在文件之外，Keras 不接受这种做法。</translation>
    </message>
    <message>
        <source>The SavedModel has no keras_metadata.pb, so Keras cannot rebuild its layers. It was written by tf.saved_model.save() or by Keras 3, or that file was not copied.</source>
        <translation>SavedModel 没有 keras_metadata.pb，因此 Keras 无法重建其各层。它由 tf.saved_model.save() 或 Keras 3 写入，或者复制时漏了该文件。</translation>
    </message>
    <message>
        <source>Load it with tf.saved_model.load() and call one of its signatures, or save it again with model.save().</source>
        <translation>请用 tf.saved_model.load() 加载并调用其某个签名，或用 model.save() 重新保存。</translation>
    </message>
    <message>
        <source>load_model() was given something other than a path, such as a model, a file object or None.</source>
        <translation>传给 load_model() 的不是路径，而是模型、文件对象或 None 之类。</translation>
    </message>
    <message>
        <source>Pass the path of the file or folder, as a string.</source>
        <translation>请以字符串形式传入文件或文件夹的路径。</translation>
    </message>
    <message>
        <source>On Windows, Keras reads and writes a layer&apos;s vocabulary in the system&apos;s code page, and not as UTF-8.</source>
        <translation>在 Windows 上，Keras 按系统代码页而不是 UTF-8 读写层的词表。</translation>
    </message>
    <message>
        <source>Set PYTHONUTF8=1 before Python starts.</source>
        <translation>请在 Python 启动前设置 PYTHONUTF8=1。</translation>
    </message>
    <message>
        <source>The HDF5 file lacks a group that the loader looks for. It holds only weights where a whole model is expected, or another release of Keras laid it out.</source>
        <translation>HDF5 文件缺少加载器要找的某个组。需要的是完整模型，而它只含权重，或者其布局来自其他版本的 Keras。</translation>
    </message>
    <message>
        <source>The group is {group}.</source>
        <translation>该组是 {group}。</translation>
    </message>
    <message>
        <source>The path has letters that an old h5py on Windows cannot encode.</source>
        <translation>路径含有 Windows 上的旧版 h5py 无法编码的字符。</translation>
    </message>
    <message>
        <source>{path} is not a whole zip, so Keras tried it as HDF5. It is cut off, or is a Git LFS pointer or a web page.</source>
        <translation>{path} 不是完整的 zip，因此 Keras 尝试按 HDF5 读取。它被截断了，或是 Git LFS 指针或网页。</translation>
    </message>
    <message>
        <source>The SavedModel has no keras_metadata.pb. That is harmless if model.save() of TensorFlow 2.4 or earlier wrote it.</source>
        <translation>SavedModel 没有 keras_metadata.pb。如果它由 TensorFlow 2.4 或更早版本的 model.save() 写入，则没有影响。</translation>
    </message>
    <message>
        <source>Turn a SavedModel of Keras 2 into a .keras file with “savelens-cli convert MODEL --to keras -o OUT”, or load it with tf_keras. For inference alone, wrap it in keras.layers.TFSMLayer.</source>
        <translation>请用“savelens-cli convert MODEL --to keras -o OUT”将 Keras 2 的 SavedModel 转换为 .keras 文件，或用 tf_keras 加载。如果只用于推理，可用 keras.layers.TFSMLayer 包装。</translation>
    </message>
    <message>
        <source>Keras 3 loads only files that end in .keras or .h5. It does not load a SavedModel, which {path} probably is.</source>
        <translation>Keras 3 只加载以 .keras 或 .h5 结尾的文件。它不加载 SavedModel，而 {path} 很可能就是 SavedModel。</translation>
    </message>
    <message>
        <source>load_weights() in Keras 3 does not read TensorFlow checkpoints, which is how Keras 2 saved weights under a name such as {path}.</source>
        <translation>Keras 3 的 load_weights() 不读取 TensorFlow 检查点，而对于 {path} 这样的名称，Keras 2 正是以这种格式保存权重的。</translation>
    </message>
    <message>
        <source>Load them with tf_keras (TF_USE_LEGACY_KERAS=1), or move them into a Keras 3 file with “savelens-cli fix CHECKPOINT --against MODEL -o OUT”.</source>
        <translation>请用 tf_keras（TF_USE_LEGACY_KERAS=1）加载，或用“savelens-cli fix CHECKPOINT --against MODEL -o OUT”将权重迁移到 Keras 3 文件中。</translation>
    </message>
    <message>
        <source>Keras 3 loads only files that end in .keras or .h5. It does not load a SavedModel or a TensorFlow checkpoint.</source>
        <translation>Keras 3 只加载以 .keras 或 .h5 结尾的文件。它不加载 SavedModel 或 TensorFlow 检查点。</translation>
    </message>
    <message>
        <source>Keras 3 wrote the file, and Keras 2 is reading it, which has no module {module}.</source>
        <translation>文件由 Keras 3 写入，而读取它的 Keras 2 没有模块 {module}。</translation>
    </message>
    <message>
        <source>Keras 2 wrote the file, and Keras 3 is reading it, which has no module {module}.</source>
        <translation>文件由 Keras 2 写入，而读取它的 Keras 3 没有模块 {module}。</translation>
    </message>
    <message>
        <source>An earlier Keras 3 stored an initializer or a function in a form that this release no longer accepts.</source>
        <translation>较早的 Keras 3 存储某个初始化器或函数时所用的形式，此版本已不再接受。</translation>
    </message>
    <message>
        <source>It is {class}.</source>
        <translation>它是 {class}。</translation>
    </message>
    <message>
        <source>The layer name {layer} has a slash, which Keras 2 allows and Keras 3 rejects.</source>
        <translation>层名称 {layer} 含有斜杠，Keras 2 允许这样做，而 Keras 3 不接受。</translation>
    </message>
    <message>
        <source>An old Keras 2 saved this Sequential without an InputLayer, and Keras 3 gives its input one dimension too many. Your data is not the cause.</source>
        <translation>旧版 Keras 2 保存此 Sequential 时没有 InputLayer，Keras 3 因而给它的输入多加了一个维度。原因不在您的数据。</translation>
    </message>
    <message>
        <source>The Sequential&apos;s config is a bare list, as Keras wrote it before 2.2.3, and Keras 3 expects a dictionary.</source>
        <translation>Sequential 的配置是单纯的列表（2.2.3 之前的 Keras 就这样写入），而 Keras 3 需要字典。</translation>
    </message>
    <message>
        <source>Keras 2.2.3 changed a Sequential&apos;s config from a list to a dictionary, and the Keras that reads this file is older.</source>
        <translation>Keras 2.2.3 将 Sequential 的配置从列表改成了字典，而读取此文件的 Keras 版本更旧。</translation>
    </message>
    <message>
        <source>The config is laid out as another generation of Keras wrote it, usually an old standalone one, and this release misreads it.</source>
        <translation>配置的布局来自另一代 Keras（通常是旧的独立版），此版本会误读它。</translation>
    </message>
    <message>
        <source>A part of the config lacks class_name or config. Keras 1 wrote regularizers that way, and a get_config() result is not a whole model&apos;s JSON.</source>
        <translation>配置的某个部分缺少 class_name 或 config。Keras 1 就是这样写入正则化器的；另外，get_config() 的返回值并不是完整模型的 JSON。</translation>
    </message>
    <message>
        <source>Another release of Keras stored a layer&apos;s setting in a type that this one does not expect: an axis as a list, a number as an array, or a dtype as a name.</source>
        <translation>其他版本的 Keras 存储某个层的设置时，用了此版本预期之外的类型：轴存成了列表，数字存成了数组，或 dtype 存成了名称。</translation>
    </message>
    <message>
        <source>TensorFlow 2.4 or earlier is reading a SavedModel of 2.5 or later, whose Keras metadata has moved to keras_metadata.pb.</source>
        <translation>TensorFlow 2.4 或更早版本正在读取 2.5 或更高版本的 SavedModel，后者的 Keras 元数据已移到 keras_metadata.pb。</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow, or load it with tf.saved_model.load().</source>
        <translation>请升级 TensorFlow，或用 tf.saved_model.load() 加载。</translation>
    </message>
    <message>
        <source>Keras 2 found no weights for a layer in the .keras file. Keras 2.13 and 2.14 name the groups in it differently from later releases, and Keras 2 joins those names with the path separator, so a file does not pass between Windows and Linux.</source>
        <translation>Keras 2 在 .keras 文件中找不到某个层的权重。Keras 2.13 和 2.14 对其中各组的命名与后续版本不同，而且 Keras 2 用路径分隔符连接这些名称，因此文件无法在 Windows 和 Linux 之间通用。</translation>
    </message>
    <message>
        <source>Write it for Keras 2.15 or later with “savelens-cli convert MODEL --to keras --keras VERSION -o OUT”, or load it with the same release on the same kind of system and save it as .h5.</source>
        <translation>请用“savelens-cli convert MODEL --to keras --keras VERSION -o OUT”写出适用于 Keras 2.15 或更高版本的文件，或在同类系统上用同一版本加载，再保存为 .h5。</translation>
    </message>
    <message>
        <source>The loader found no layers at all in the file. Usually it is a .weights.h5 of Keras 3, read under another ending, or by Keras 2.11 or earlier. Or the model was saved before it was built.</source>
        <translation>加载器在文件中没有找到任何层。通常这是 Keras 3 的 .weights.h5，却以其他扩展名读取，或由 Keras 2.11 或更早版本读取。也可能是模型在构建之前就保存了。</translation>
    </message>
    <message>
        <source>Load it with Keras 3, under a name that ends in .weights.h5.</source>
        <translation>请让文件名以 .weights.h5 结尾，并用 Keras 3 加载。</translation>
    </message>
    <message>
        <source>The SavedModel has the slots of a Keras 2 optimizer, and no Keras 2 is imported to revive them.</source>
        <translation>SavedModel 含有 Keras 2 优化器的槽变量，但没有导入可还原它们的 Keras 2。</translation>
    </message>
    <message>
        <source>A TensorFlow op, NumPy or a Hub layer was given a symbolic tensor of Keras 3. Code for Keras 2 often does that.</source>
        <translation>Keras 3 的符号张量被传给了 TensorFlow 算子、NumPy 或 Hub 层。为 Keras 2 编写的代码常会这样做。</translation>
    </message>
    <message>
        <source>Run it with tf_keras (TF_USE_LEGACY_KERAS=1), or use keras.ops in place of the tf function.</source>
        <translation>请用 tf_keras（TF_USE_LEGACY_KERAS=1）运行，或用 keras.ops 代替该 tf 函数。</translation>
    </message>
    <message>
        <source>A custom layer for Keras 2 passes the name to add_weight() first, where Keras 3 takes the shape.</source>
        <translation>为 Keras 2 编写的自定义层把名称作为 add_weight() 的第一个参数，而在 Keras 3 中第一个参数是形状。</translation>
    </message>
    <message>
        <source>Write add_weight(name=…, shape=…), or run it with tf_keras.</source>
        <translation>请写成 add_weight(name=…, shape=…)，或用 tf_keras 运行。</translation>
    </message>
    <message>
        <source>The file was written by a newer Keras than the one that reads it, which does not know the setting {setting}. Standalone Keras 2 also lacks some settings of tf.keras.</source>
        <translation>写入文件的 Keras 比读取它的版本新，后者无法识别设置 {setting}。独立版 Keras 2 也缺少 tf.keras 的某些设置。</translation>
    </message>
    <message>
        <source>Keras 3 wrote the file, and Keras 2 is reading it, which does not know {setting}.</source>
        <translation>文件由 Keras 3 写入，而读取它的 Keras 2 无法识别 {setting}。</translation>
    </message>
    <message>
        <source>Keras 3 wrote the file, and Keras 2 is reading it, which stores inputs and calls in another form.</source>
        <translation>文件由 Keras 3 写入，而读取它的 Keras 2 以另一种形式存储输入和调用。</translation>
    </message>
    <message>
        <source>Keras 2 wrote the config, and Keras 3 is reading it. {class} is no custom class: Keras 3 finds its own classes by a module name that this config lacks.</source>
        <translation>配置由 Keras 2 写入，而读取它的是 Keras 3。{class} 并非自定义类：Keras 3 靠模块名查找自己的类，而此配置中没有模块名。</translation>
    </message>
    <message>
        <source>{name} is no custom layer. Keras 2 has it, and the Keras that reads the file does not; Keras 3 dropped it.</source>
        <translation>{name} 并非自定义层。Keras 2 有这个层，而读取文件的 Keras 没有；Keras 3 已将其移除。</translation>
    </message>
    <message>
        <source>{name} is a class of Keras itself, but the config does not name it as this release does. Usually Keras 2 wrote it, and Keras 3 is reading it.</source>
        <translation>{name} 是 Keras 自己的类，但配置对它的命名与此版本不同。通常是配置由 Keras 2 写入，却由 Keras 3 读取。</translation>
    </message>
    <message>
        <source>{name} is a class of a newer Keras than the one that reads the file. Standalone Keras 2 also lacks some classes of tf.keras.</source>
        <translation>{name} 是较新的 Keras 中的类，而读取文件的版本较旧。独立版 Keras 2 也缺少 tf.keras 的某些类。</translation>
    </message>
    <message>
        <source>Upgrade, and load with tf.keras.models.load_model(). If the class is your own, pass it in custom_objects; compile=False is enough for a loss or a metric.</source>
        <translation>请升级，并用 tf.keras.models.load_model() 加载。如果这是您自己的类，请通过 custom_objects 传入；如果是损失函数或指标，使用 compile=False 即可。</translation>
    </message>
    <message>
        <source>{name} is an optimizer of Keras 2.11 or later, and the Keras that reads the file is older.</source>
        <translation>{name} 是 Keras 2.11 或更高版本的优化器，而读取文件的 Keras 版本更旧。</translation>
    </message>
    <message>
        <source>{name} is a layer of Keras 1, which later releases removed.</source>
        <translation>{name} 是 Keras 1 的层，后续版本已将其移除。</translation>
    </message>
    <message>
        <source>{class} got the setting {setting}, which Keras 2 has and Keras 3 rejects. The file, or the code that builds the model, is for Keras 2.</source>
        <translation>{class} 收到了设置 {setting}，Keras 2 有此设置，而 Keras 3 不接受。该文件或构建模型的代码是面向 Keras 2 的。</translation>
    </message>
    <message>
        <source>{class} got the setting {setting}, which Keras {release} knows. The file was written by a newer Keras than the one that reads it.</source>
        <translation>{class} 收到了设置 {setting}，Keras {release} 能够识别它。写入文件的 Keras 比读取它的版本新。</translation>
    </message>
    <message>
        <source>Upgrade Keras, or write the file for your release with “savelens-cli convert MODEL --to keras --keras VERSION -o OUT”.</source>
        <translation>请升级 Keras，或用“savelens-cli convert MODEL --to keras --keras VERSION -o OUT”写出适用于您所用版本的文件。</translation>
    </message>
    <message>
        <source>{class} has no setting {setting} in this Keras. It is from another release, or is misspelt.</source>
        <translation>在此 Keras 中，{class} 没有设置 {setting}。该设置来自其他版本，或拼写有误。</translation>
    </message>
    <message>
        <source>The file is from an older Keras, such as Keras 1, and has the setting {setting}, which was later removed or renamed.</source>
        <translation>文件来自较旧的 Keras（如 Keras 1），含有后来被移除或改名的设置 {setting}。</translation>
    </message>
    <message>
        <source>A layer got a setting that it does not know. Keras 2 and Keras 3 each write settings that the other rejects.</source>
        <translation>某个层收到了它无法识别的设置。Keras 2 和 Keras 3 都会写入对方不接受的设置。</translation>
    </message>
    <message>
        <source>An old tf.keras wrote a dtype into an initializer&apos;s config, and this Keras rejects it.</source>
        <translation>旧版 tf.keras 在初始化器的配置中写入了 dtype，而此 Keras 不接受它。</translation>
    </message>
    <message>
        <source>The optimizer has no setting {setting}. Keras 3 dropped some of those of Keras 2, such as lr.</source>
        <translation>优化器没有设置 {setting}。Keras 3 移除了 Keras 2 的部分设置，如 lr。</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(). In code, write learning_rate in place of lr.</source>
        <translation>请给 load_model() 传入 compile=False。在代码中，请用 learning_rate 代替 lr。</translation>
    </message>
    <message>
        <source>This Keras does not know one of the compile settings. Usually a newer Keras wrote them.</source>
        <translation>此 Keras 无法识别某项编译设置。通常是因为它们由更新的 Keras 写入。</translation>
    </message>
    <message>
        <source>The optimizer&apos;s settings are those from before Keras 2.11, which today&apos;s optimizers reject.</source>
        <translation>优化器的设置来自 Keras 2.11 之前，现在的优化器不接受它们。</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(). In code, use a learning rate schedule, or tf_keras.optimizers.legacy.</source>
        <translation>请给 load_model() 传入 compile=False。在代码中，请使用学习率调度或 tf_keras.optimizers.legacy。</translation>
    </message>
    <message>
        <source>Keras 2 wrote the loss with settings that Keras 3 rejects.</source>
        <translation>Keras 2 写入的损失函数带有 Keras 3 不接受的设置。</translation>
    </message>
    <message>
        <source>The config describes an object that this Keras does not know. Another release wrote it, or the class is your own.</source>
        <translation>配置描述了此 Keras 无法识别的对象。它由其他版本写入，或者这是您自己的类。</translation>
    </message>
    <message>
        <source>The shapes differ: {variable} is {wanted} in the model, and {found} in the file.</source>
        <translation>形状不同：{variable} 在模型中为 {wanted}，在文件中为 {found}。</translation>
    </message>
    <message>
        <source>The model has {wanted} layers with weights, and the file has {found}, so they are from a different architecture. A model that was saved inside a wrapper, as for several GPUs, counts as one layer.</source>
        <translation>模型有 {wanted} 个带权重的层，而文件中有 {found} 个，因此这些权重来自不同的架构。放在包装器内保存的模型（如为了使用多个 GPU）只算一层。</translation>
    </message>
    <message>
        <source>The number of weights in the layer {layer} is {wanted}, and in the one saved in its place {found}. They differ in a setting such as use_bias, or the file is from a different architecture.</source>
        <translation>层 {layer} 有 {wanted} 个权重，而保存在对应位置的层有 {found} 个。两者的某项设置（如 use_bias）不同，或文件来自不同的架构。</translation>
    </message>
    <message>
        <source>The file has no weights for the layer {layer}. The model was saved before that layer was built, or had different layers, or Keras 2 wrote the file.</source>
        <translation>文件中没有层 {layer} 的权重。保存模型时该层尚未构建，或模型当时的层不同，或者文件由 Keras 2 写入。</translation>
    </message>
    <message>
        <source>Call the model once before you save it, and load into the same architecture. “savelens-cli inspect” shows what the file holds.</source>
        <translation>请在保存前调用一次模型，并加载到相同的架构中。“savelens-cli inspect”会显示文件中的内容。</translation>
    </message>
    <message>
        <source>set_weights() was given {found} arrays, and {layer} has {wanted} weights. A layer that is not built yet has none.</source>
        <translation>传给 set_weights() 的数组有 {found} 个，而 {layer} 有 {wanted} 个权重。尚未构建的层没有权重。</translation>
    </message>
    <message>
        <source>Build the layer first, and pass one array for each of its weights, in the order of get_weights().</source>
        <translation>请先构建该层，再按 get_weights() 的顺序为每个权重传入一个数组。</translation>
    </message>
    <message>
        <source>{variable} has {wanted} in the model, and {found} in the file.</source>
        <translation>{variable} 在模型中为 {wanted}，在文件中为 {found}。</translation>
    </message>
    <message>
        <source>A saved tensor has a different shape from its variable: {found} in the file, and {wanted} in the model.</source>
        <translation>保存的张量与其变量的形状不同：在文件中为 {found}，在模型中为 {wanted}。</translation>
    </message>
    <message>
        <source>A saved kernel has a different shape from the model&apos;s, and Keras tried to transpose it to fit. In a nested model, freezing other layers than at the save also changes the order of the weights.</source>
        <translation>保存的核（kernel）与模型中的形状不同，Keras 曾尝试通过转置使其匹配。在嵌套模型中，如果冻结的层与保存时不同，权重的顺序也会改变。</translation>
    </message>
    <message>
        <source>Build the model with the sizes that it was trained with, and with the same layers trainable.</source>
        <translation>请按训练时的尺寸构建模型，并让可训练的层与当时相同。</translation>
    </message>
    <message>
        <source>The GRU&apos;s weights are of the other variant. CuDNNGRU and TensorFlow 2 have reset_after=True, with two rows of biases, and older Keras has False.</source>
        <translation>GRU 的权重属于另一种变体。CuDNNGRU 和 TensorFlow 2 使用 reset_after=True，偏置有两行，而较旧的 Keras 使用 False。</translation>
    </message>
    <message>
        <source>Build the GRU with the reset_after that it was trained with.</source>
        <translation>请按训练时的 reset_after 构建 GRU。</translation>
    </message>
    <message>
        <source>skip_mismatch left out a layer whose weights do not fit. It keeps its initial values, and has to be trained.</source>
        <translation>skip_mismatch 跳过了一个权重不匹配的层。该层保持初始值，需要训练。</translation>
    </message>
    <message>
        <source>That is right for fine-tuning. For inference, build the model with the sizes that it was trained with.</source>
        <translation>用于微调时，这是正确的。用于推理时，请按训练时的尺寸构建模型。</translation>
    </message>
    <message>
        <source>The model&apos;s weights were loaded, but not the state of the optimizer {optimizer}, which is not built yet or is for other variables.</source>
        <translation>模型的权重已加载，但优化器 {optimizer} 的状态没有加载，因为它尚未构建，或对应的是其他变量。</translation>
    </message>
    <message>
        <source>For inference, ignore it. To resume training, call optimizer.build(model.trainable_variables) before you load.</source>
        <translation>用于推理时，可以忽略。如需继续训练，请在加载前调用 optimizer.build(model.trainable_variables)。</translation>
    </message>
    <message>
        <source>The layer {layer} is not built yet, so it has no variables for those in the file.</source>
        <translation>层 {layer} 尚未构建，因此没有变量来存放文件中的值。</translation>
    </message>
    <message>
        <source>The weights file has {found} values left where the model needs {wanted}. The model has other sizes than the saved one, such as another number of classes, or the file is incomplete.</source>
        <translation>权重文件还剩 {found} 个值，而模型需要 {wanted}。模型的尺寸与保存时不同（如类别数不同），或文件不完整。</translation>
    </message>
    <message>
        <source>Build the model with the sizes that it was trained with, and check the file&apos;s size.</source>
        <translation>请按训练时的尺寸构建模型，并检查文件大小。</translation>
    </message>
    <message>
        <source>A layer or a nested model has more weights than the one that was saved in its place.</source>
        <translation>某个层或嵌套模型的权重比保存在对应位置的多。</translation>
    </message>
    <message>
        <source>Unpickle it with the release that wrote it, and use model.save() from then on. Savelens can take a model out of a pickle without running it.</source>
        <translation>请用写入它的版本反序列化，今后改用 model.save()。Savelens 无需运行 pickle 就能从中取出模型。</translation>
    </message>
    <message>
        <source>The model holds a {type}, which Python cannot pickle or copy. Either it was given to pickle, or a layer&apos;s argument or a Lambda refers to a tensor or a module, and saving copies the config.</source>
        <translation>模型持有一个 {type}，Python 无法用 pickle 序列化或复制它。可能是模型被传给了 pickle，也可能是某个层的参数或 Lambda 引用了张量或模块，而保存时会复制配置。</translation>
    </message>
    <message>
        <source>Use model.save() in place of pickle. If that is what failed, keep tensors out of the layers&apos; arguments, or use save_weights().</source>
        <translation>请用 model.save() 代替 pickle。如果失败的正是它，请不要把张量用作层的参数，或改用 save_weights()。</translation>
    </message>
    <message>
        <source>The installed Keras has no module {module}. A pickle names such private modules, and they move from release to release.</source>
        <translation>已安装的 Keras 没有模块 {module}。pickle 会记录这类私有模块的名称，而它们的位置随版本变化。</translation>
    </message>
    <message>
        <source>The pickle names {class} in {module}, and the installed release has no such thing there.</source>
        <translation>该 pickle 引用了 {module} 中的 {class}，而在已安装的版本中，那里没有它。</translation>
    </message>
    <message>
        <source>The pickle names {class}, which was defined in the script that wrote it.</source>
        <translation>该 pickle 引用了 {class}，它是在写入此文件的脚本中定义的。</translation>
    </message>
    <message>
        <source>Put it in a module that both programs import, or use model.save() in place of pickle.</source>
        <translation>请将它放入两个程序都导入的模块，或用 model.save() 代替 pickle。</translation>
    </message>
    <message>
        <source>This {class} was made by another Keras than the one that now uses it. It comes from a pickle, or the program mixes keras, tf.keras and tensorflow.python.keras.</source>
        <translation>创建此 {class} 的 Keras 与现在使用它的不是同一个。它来自 pickle，或程序混用了 keras、tf.keras 和 tensorflow.python.keras。</translation>
    </message>
    <message>
        <source>Import everything from one package, and use model.save() in place of pickle.</source>
        <translation>请只从一个包导入，并用 model.save() 代替 pickle。</translation>
    </message>
    <message>
        <source>Keras copies the config when it saves, and that holds something which cannot be copied. A layer&apos;s argument or a Lambda refers to a tensor, a module or a lock.</source>
        <translation>Keras 保存时会复制配置，而其中有无法复制的内容。某个层的参数或 Lambda 引用了张量、模块或锁。</translation>
    </message>
    <message>
        <source>Pass tensors to a layer as inputs, and not as arguments or through a closure. Or use save_weights().</source>
        <translation>请将张量作为输入传给层，不要作为参数或通过闭包传入。也可以使用 save_weights()。</translation>
    </message>
    <message>
        <source>The Tokenizer was pickled by an older Keras, which had no {attribute}.</source>
        <translation>该 Tokenizer 是在较旧的 Keras 中用 pickle 序列化的，那个版本没有 {attribute}。</translation>
    </message>
    <message>
        <source>Set that attribute after loading, or unpickle it with the release that wrote it, and keep tokenizer.to_json().</source>
        <translation>请在加载后设置该属性，或用写入它的版本反序列化，并保存 tokenizer.to_json() 的结果。</translation>
    </message>
    <message>
        <source>The pickle starts with “v”, as a Git LFS pointer does. The real file was never fetched.</source>
        <translation>该 pickle 以“v”开头，与 Git LFS 指针一样。真正的文件从未被拉取。</translation>
    </message>
    <message>
        <source>The pickle starts with “&lt;”, as a web page does. The download gave a page in place of the file.</source>
        <translation>该 pickle 以“&lt;”开头，与网页一样。下载得到的是网页，而不是文件。</translation>
    </message>
    <message>
        <source>The model needs {key}, but the checkpoint has no such key. TensorFlow stops at the first missing key. Match the checkpoint to the model to see them all, with their saved names.</source>
        <translation>模型需要 {key}，但检查点中没有这个键。TensorFlow 遇到第一个缺失的键就会停止。将检查点与模型匹配，即可查看所有缺失的键及其保存时的名称。</translation>
    </message>
    <message>
        <source>Build the model as it was when it was saved: with the same scopes and names, only once, in a fresh graph.</source>
        <translation>请按保存时的方式构建模型：使用相同的作用域和名称，在新的计算图中只构建一次。</translation>
    </message>
    <message>
        <source>The checkpoint has no {key}, which is optimizer state. It was saved without an optimizer, or with a different one.</source>
        <translation>检查点中没有 {key}，这是优化器状态。保存时没有优化器，或使用了其他优化器。</translation>
    </message>
    <message>
        <source>Restore only the model&apos;s variables, with a Saver that has them as its var_list or is created before the optimizer, and initialize the rest.</source>
        <translation>请只恢复模型的变量，其余的进行初始化；所用的 Saver 应以这些变量为 var_list，或在优化器之前创建。</translation>
    </message>
    <message>
        <source>The model needs {key}, but the checkpoint has no such key. TensorFlow adds such a number to a name that is taken, so the network may have been built twice in one graph, as when a notebook cell runs again.</source>
        <translation>模型需要 {key}，但检查点中没有这个键。名称已被占用时，TensorFlow 会加上这样的编号，因此网络可能在同一计算图中构建了两次，例如重新运行了 notebook 单元格。</translation>
    </message>
    <message>
        <source>Call tf.compat.v1.reset_default_graph() before you build it, and build it as it was when it was saved.</source>
        <translation>请在构建之前调用 tf.compat.v1.reset_default_graph()，并按保存时的方式构建。</translation>
    </message>
    <message>
        <source>The checkpoint is object-based, and a Saver is restoring it by the variables&apos; names, which have changed.</source>
        <translation>检查点是基于对象的，而 Saver 正按变量名称恢复它，但这些名称已经改变。</translation>
    </message>
    <message>
        <source>It has no {key}.</source>
        <translation>其中没有 {key}。</translation>
    </message>
    <message>
        <source>Restore it with tf.train.Checkpoint or load_weights(), as it was written.</source>
        <translation>请按写入时的方式，用 tf.train.Checkpoint 或 load_weights() 恢复。</translation>
    </message>
    <message>
        <source>It is {wanted} in the model, and {found} in the file.</source>
        <translation>它在模型中为 {wanted}，在文件中为 {found}。</translation>
    </message>
    <message>
        <source>{key} is {wanted} in the model, and {found} in the file.</source>
        <translation>{key} 在模型中为 {wanted}，在文件中为 {found}。</translation>
    </message>
    <message>
        <source>The checkpoint has no values for some of the model&apos;s variables. The model has other attribute names or another root object than at the save, or the checkpoint was written before those variables existed.</source>
        <translation>检查点中没有模型部分变量的值。模型的属性名称或根对象与保存时不同，或写入检查点时这些变量还不存在。</translation>
    </message>
    <message>
        <source>The first is {variable}.</source>
        <translation>第一个是 {variable}。</translation>
    </message>
    <message>
        <source>Restore into the same structure that you saved, from a step after training began. “savelens-cli diagnose CHECKPOINT --against MODEL” pairs the names.</source>
        <translation>请使用训练开始之后的某一步，恢复到与保存时相同的结构中。“savelens-cli diagnose CHECKPOINT --against MODEL”会将名称一一配对。</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s value for {name} was never restored. If the model has that part under another attribute name, TensorFlow raises no error, and leaves it at its initial values.</source>
        <translation>检查点中 {name} 的值从未被恢复。如果该部分在模型中用的是别的属性名称，TensorFlow 不会报错，而是让它保持初始值。</translation>
    </message>
    <message>
        <source>If you meant to restore only a part, call expect_partial() on the status. Otherwise use the same attribute names as when you saved, and call assert_existing_objects_matched().</source>
        <translation>如果本来就只想恢复一部分，请对返回的状态对象调用 expect_partial()。否则请使用与保存时相同的属性名称，并调用 assert_existing_objects_matched()。</translation>
    </message>
    <message>
        <source>Two objects of the model map to one of the checkpoint, so its layers are arranged differently than at the save. Some weights may have gone to the wrong layer.</source>
        <translation>模型中的两个对象对应到检查点中的同一个对象，可见各层的排列与保存时不同。部分权重可能被加载到了错误的层。</translation>
    </message>
    <message>
        <source>{name} was neither restored nor initialized in this session. The graph was not frozen, the restore does not cover it, or the model is used in another session or thread than it was loaded in.</source>
        <translation>{name} 在此会话中既未恢复也未初始化。可能是计算图没有冻结、恢复时没有包含它，或使用模型的会话或线程与加载时不同。</translation>
    </message>
    <message>
        <source>Run the initializer and then the restore, in the session that uses the model. Export a Keras 3 model with model.export(), and not with tf.saved_model.save().</source>
        <translation>请在使用模型的会话中先运行初始化器，再执行恢复。Keras 3 模型请用 model.export() 导出，不要用 tf.saved_model.save()。</translation>
    </message>
    <message>
        <source>Only a signature of the loaded model was kept, so Python has freed the model and its variables.</source>
        <translation>只保留了已加载模型的某个签名，因此 Python 已释放该模型及其变量。</translation>
    </message>
    <message>
        <source>Keep a reference to the object that tf.saved_model.load() returned.</source>
        <translation>请保留对 tf.saved_model.load() 所返回对象的引用。</translation>
    </message>
    <message>
        <source>The Saver was created while its graph had no variables: before the model, or outside its graph. A frozen graph has none either.</source>
        <translation>创建 Saver 时，其计算图中没有变量：它创建于模型之前，或在模型的计算图之外。冻结图也没有变量。</translation>
    </message>
    <message>
        <source>A meta graph must be imported into a graph, and TensorFlow 2 runs eagerly, with no default graph. hub.Module imports one too.</source>
        <translation>元图必须导入到计算图中，而 TensorFlow 2 采用即时执行，没有默认计算图。hub.Module 也会导入元图。</translation>
    </message>
    <message>
        <source>Do it inside “with tf.Graph().as_default():”, or call tf.compat.v1.disable_eager_execution() first. For Hub, use hub.load().</source>
        <translation>请在“with tf.Graph().as_default():”内执行，或先调用 tf.compat.v1.disable_eager_execution()。对于 Hub，请使用 hub.load()。</translation>
    </message>
    <message>
        <source>Code for the graphs and sessions of TensorFlow 1 is running eagerly, as TensorFlow 2 does by default.</source>
        <translation>为 TensorFlow 1 的计算图和会话编写的代码正以即时执行模式运行，这是 TensorFlow 2 的默认模式。</translation>
    </message>
    <message>
        <source>Call tf.compat.v1.disable_eager_execution() first, or use tf.train.Checkpoint.</source>
        <translation>请先调用 tf.compat.v1.disable_eager_execution()，或使用 tf.train.Checkpoint。</translation>
    </message>
    <message>
        <source>{variable} is in the graph twice. The model was built or imported into a graph that already had it, as when a notebook cell runs again.</source>
        <translation>{variable} 在计算图中出现了两次。模型被构建或导入到已含有它的计算图中，例如重新运行了 notebook 单元格。</translation>
    </message>
    <message>
        <source>Call tf.compat.v1.reset_default_graph() first, and either build the model or import it, not both.</source>
        <translation>请先调用 tf.compat.v1.reset_default_graph()，然后构建或导入模型，两者只选其一。</translation>
    </message>
    <message>
        <source>The meta graph lists {node} among its saveable objects by name only, as it does a mutable table. It came back as a bare op, of which no new Saver can be built.</source>
        <translation>元图在可保存对象中只按名称列出了 {node}，对可变表就是如此。它读回后只是一个单纯的算子，无法据此构建新的 Saver。</translation>
    </message>
    <message>
        <source>Use the Saver that import_meta_graph() returns, or pass a var_list to the new one.</source>
        <translation>请使用 import_meta_graph() 返回的 Saver，或给新的 Saver 传入 var_list。</translation>
    </message>
    <message>
        <source>import_meta_graph() returned None, as it does when the graph has no variables. A frozen graph needs no restore.</source>
        <translation>import_meta_graph() 返回了 None，计算图中没有变量时就会如此。冻结图不需要恢复。</translation>
    </message>
    <message>
        <source>Export the meta graph after the variables exist, or leave out the restore.</source>
        <translation>请在创建变量之后再导出元图，或省去恢复这一步。</translation>
    </message>
    <message>
        <source>The imported graph has no variables, as with a frozen model or a Hub module. This is no error.</source>
        <translation>导入的计算图没有变量，冻结的模型或 Hub 模块就是如此。这不是错误。</translation>
    </message>
    <message>
        <source>A monitored session has finalized the graph, and a new Saver or an export adds ops to it.</source>
        <translation>受监控的会话已将计算图锁定（finalize），而新建 Saver 或导出会向其中添加算子。</translation>
    </message>
    <message>
        <source>Create the Saver before the session, or export from the checkpoint in a fresh graph.</source>
        <translation>请在创建会话之前创建 Saver，或在新的计算图中从检查点导出。</translation>
    </message>
    <message>
        <source>The Saver was given something that is not a variable. freeze_graph does that with a graph that is frozen already.</source>
        <translation>传给 Saver 的对象不是变量。对已经冻结的计算图使用 freeze_graph 就会如此。</translation>
    </message>
    <message>
        <source>Pass only variables in var_list. Use a frozen graph as it is.</source>
        <translation>var_list 中请只传入变量。冻结图直接使用即可。</translation>
    </message>
    <message>
        <source>The restore lists {variable} under two names. TensorFlow 2.3 does that by itself for a model with several lookup tables.</source>
        <translation>恢复时以两个名称列出了 {variable}。对于有多个查找表的模型，TensorFlow 2.3 自己就会这样做。</translation>
    </message>
    <message>
        <source>List each variable once, or upgrade TensorFlow.</source>
        <translation>每个变量请只列出一次，或升级 TensorFlow。</translation>
    </message>
    <message>
        <source>The map for the warm start names a variable that the graph does not have, or mixes scopes with variables.</source>
        <translation>热启动的映射中列出了计算图没有的变量，或混用了作用域和变量。</translation>
    </message>
    <message>
        <source>Use the names of the current graph, and end both sides of a scope in “/”.</source>
        <translation>请使用当前计算图中的名称，并让作用域映射的两边都以“/”结尾。</translation>
    </message>
    <message>
        <source>The session was closed, usually at the end of its “with” block, before this save or restore.</source>
        <translation>在这次保存或恢复之前，会话已经关闭，通常是在其“with”块结束时。</translation>
    </message>
    <message>
        <source>Move the call into the block.</source>
        <translation>请将该调用移到块内。</translation>
    </message>
    <message>
        <source>“savelens-cli steps” finds the last sound step. Resume from it with a lower learning rate.</source>
        <translation>“savelens-cli steps”可以找到最后一个完好的步。请降低学习率，从该步继续训练。</translation>
    </message>
    <message>
        <source>This is only the generic heading that the Saver adds to any failure. The cause follows “Original error”, or is further up in the log. Usually the model&apos;s variables differ from the saved ones.</source>
        <translation>这只是 Saver 对任何失败都会加上的通用标题。原因在“Original error”之后，或在日志中更靠前的位置。通常是模型的变量与保存的不同。</translation>
    </message>
    <message>
        <source>The model&apos;s config holds a value that cannot be written as JSON. A tensor, a variable or another object was passed to a layer or an optimizer, or a get_config() returns one.</source>
        <translation>模型的配置中有无法写成 JSON 的值。张量、变量或其他对象被传给了层或优化器，或某个 get_config() 返回了这类对象。</translation>
    </message>
    <message>
        <source>Pass plain Python values: float(x) for a tensor, the name for a dtype. Or save only the weights.</source>
        <translation>请传入普通的 Python 值：张量用 float(x)，dtype 用其名称。也可以只保存权重。</translation>
    </message>
    <message>
        <source>A custom class takes arguments that Keras cannot store by itself, and has no get_config(). ModelCheckpoint meets this at its first save.</source>
        <translation>某个自定义类接受 Keras 自身无法存储的参数，却没有 get_config()。ModelCheckpoint 在第一次保存时就会遇到此问题。</translation>
    </message>
    <message>
        <source>A class was passed where an instance belongs, such as an initializer, a regularizer or a loss without its parentheses.</source>
        <translation>在需要实例的地方传入了类，例如初始化器、正则化器或损失函数漏写了括号。</translation>
    </message>
    <message>
        <source>Add the parentheses: HeNormal(), and not HeNormal.</source>
        <translation>请加上括号：应为 HeNormal()，而不是 HeNormal。</translation>
    </message>
    <message>
        <source>Two weights or layers have the same name, so the HDF5 save stopped half way. The file that is left is wrong.</source>
        <translation>有两个权重或层同名，因此 HDF5 保存中途停止。留下的文件是错误的。</translation>
    </message>
    <message>
        <source>Give each add_weight() and each layer a name of its own, or save as .keras, which does not go by names.</source>
        <translation>请为每个 add_weight() 和每个层取不同的名称，或保存为不依赖名称的 .keras。</translation>
    </message>
    <message>
        <source>An exported function uses a variable or a table that is no attribute of the saved object. In Keras 3, the seed of a Dropout is one that model.weights leaves out.</source>
        <translation>导出的函数使用了某个变量或表，但它不是所保存对象的属性。在 Keras 3 中，Dropout 的种子就是这样一个不在 model.weights 中的变量。</translation>
    </message>
    <message>
        <source>It is {variable}.</source>
        <translation>它是 {variable}。</translation>
    </message>
    <message>
        <source>Assign it to an attribute of the object that you save, on the instance and not on the class. For Keras 3, track model.variables or use model.export().</source>
        <translation>请将它赋给所保存对象的属性，要赋在实例上而不是类上。对于 Keras 3，请跟踪 model.variables，或使用 model.export()。</translation>
    </message>
    <message>
        <source>tf.saved_model.save() takes only a tf.Module or a model of tf.keras. It was given something else, such as a model of standalone Keras, or its arguments are swapped.</source>
        <translation>tf.saved_model.save() 只接受 tf.Module 或 tf.keras 的模型。传入的是其他对象（如独立版 Keras 的模型），或参数的顺序反了。</translation>
    </message>
    <message>
        <source>Build the model with tf.keras, or wrap it in a tf.Module, and pass the object before the path.</source>
        <translation>请用 tf.keras 构建模型，或用 tf.Module 包装它，并先传对象、后传路径。</translation>
    </message>
    <message>
        <source>tf.train.Checkpoint takes only TensorFlow&apos;s own objects, and was given another: a number, a string, a PyTorch model, or an optimizer of early Keras 3.</source>
        <translation>tf.train.Checkpoint 只接受 TensorFlow 自己的对象，而传入的是其他对象：数字、字符串、PyTorch 模型，或早期 Keras 3 的优化器。</translation>
    </message>
    <message>
        <source>The argument is {argument}.</source>
        <translation>该参数是 {argument}。</translation>
    </message>
    <message>
        <source>Wrap a number in tf.Variable, pass objects and not their names or classes, and upgrade an early Keras 3.</source>
        <translation>请用 tf.Variable 包装数字，传入对象本身而不是其名称或类；如果用的是早期的 Keras 3，请升级。</translation>
    </message>
    <message>
        <source>A list that is an attribute of the model was changed other than by appending, so TensorFlow can no longer tell which item belongs to which key.</source>
        <translation>作为模型属性的某个列表被以追加之外的方式修改过，因此 TensorFlow 无法再判断哪一项对应哪个键。</translation>
    </message>
    <message>
        <source>Build the list first and then assign it, or keep plain values in a tuple.</source>
        <translation>请先构建好列表再赋值，或将普通值放在元组中。</translation>
    </message>
    <message>
        <source>A dictionary that is an attribute of the model has a key that is not a string, or was changed through another reference.</source>
        <translation>作为模型属性的某个字典含有非字符串的键，或曾通过其他引用被修改。</translation>
    </message>
    <message>
        <source>Use string keys, and assign a copy of the dictionary.</source>
        <translation>请使用字符串作为键，并用字典的副本赋值。</translation>
    </message>
    <message>
        <source>A tensor from one trace is used in another. Usually a layer keeps one in an attribute during call(), and saving traces that layer again.</source>
        <translation>一次追踪中的张量被用在了另一次追踪中。通常是某个层在 call() 期间把张量存入了属性，而保存时会再次追踪该层。</translation>
    </message>
    <message>
        <source>Pass tensors as arguments, and keep state in a tf.Variable. Or save only the weights.</source>
        <translation>请将张量作为参数传递，并把状态存放在 tf.Variable 中。也可以只保存权重。</translation>
    </message>
    <message>
        <source>A function creates variables or layers each time that it is traced, and saving traces it again.</source>
        <translation>某个函数每次被追踪时都会创建变量或层，而保存时会再次追踪它。</translation>
    </message>
    <message>
        <source>Create them in __init__() or build(), and not in call().</source>
        <translation>请在 __init__() 或 build() 中创建它们，不要在 call() 中创建。</translation>
    </message>
    <message>
        <source>A variable was renamed by hand, and its name no longer ends in “:0”.</source>
        <translation>某个变量被手动改名，其名称不再以“:0”结尾。</translation>
    </message>
    <message>
        <source>Put the new part of the name before “:0”.</source>
        <translation>请将名称中新增的部分放在“:0”之前。</translation>
    </message>
    <message>
        <source>A signature takes and returns only flat tensors, and this function has a nested structure, None or another object among them.</source>
        <translation>签名只能接受和返回非嵌套的张量，而此函数的参数或返回值中有嵌套结构、None 或其他对象。</translation>
    </message>
    <message>
        <source>Wrap it in a function that takes each tensor as an argument, and returns one dictionary from strings to tensors.</source>
        <translation>请用另一个函数包装它：每个张量各作为一个参数，并返回一个从字符串到张量的字典。</translation>
    </message>
    <message>
        <source>A signature needs a function whose input types are known.</source>
        <translation>签名需要输入类型已知的函数。</translation>
    </message>
    <message>
        <source>Pass tf.function(f, input_signature=[…]), or the result of get_concrete_function().</source>
        <translation>请传入 tf.function(f, input_signature=[…])，或 get_concrete_function() 的返回值。</translation>
    </message>
    <message>
        <source>The saved object has an attribute called signatures, which TensorFlow keeps for itself.</source>
        <translation>所保存的对象有名为 signatures 的属性，而这是 TensorFlow 保留的名称。</translation>
    </message>
    <message>
        <source>Rename the attribute, and pass the functions as signatures= to the save.</source>
        <translation>请重命名该属性，并在保存时通过 signatures= 传入这些函数。</translation>
    </message>
    <message>
        <source>The save was called inside a tf.function.</source>
        <translation>保存操作是在 tf.function 内调用的。</translation>
    </message>
    <message>
        <source>Move it out of the function. Only Checkpoint.write() works inside one.</source>
        <translation>请将它移到函数之外。只有 Checkpoint.write() 能在其中使用。</translation>
    </message>
    <message>
        <source>TensorFlow traces custom gradients when it saves, and one of them could not be traced.</source>
        <translation>TensorFlow 保存时会追踪自定义梯度，而其中一个无法追踪。</translation>
    </message>
    <message>
        <source>If the model is only for inference, save with tf.saved_model.SaveOptions(experimental_custom_gradients=False).</source>
        <translation>如果模型只用于推理，请用 tf.saved_model.SaveOptions(experimental_custom_gradients=False) 保存。</translation>
    </message>
    <message>
        <source>The model has custom ops from a namespace that the save options do not allow.</source>
        <translation>模型含有自定义算子，而保存选项不允许其命名空间。</translation>
    </message>
    <message>
        <source>Add it to namespace_whitelist in tf.saved_model.SaveOptions.</source>
        <translation>请将该命名空间加入 tf.saved_model.SaveOptions 的 namespace_whitelist。</translation>
    </message>
    <message>
        <source>The optimizer came from a SavedModel, and has no config to save.</source>
        <translation>优化器来自 SavedModel，没有可保存的配置。</translation>
    </message>
    <message>
        <source>Save with include_optimizer=False, or compile with a new optimizer first.</source>
        <translation>请用 include_optimizer=False 保存，或先用新的优化器编译。</translation>
    </message>
    <message>
        <source>SavedModelBuilder never overwrites, and the export folder is not empty.</source>
        <translation>SavedModelBuilder 从不覆盖已有内容，而导出文件夹不是空的。</translation>
    </message>
    <message>
        <source>Export to a new numbered folder, or delete the old one first.</source>
        <translation>请导出到以数字命名的新文件夹，或先删除旧文件夹。</translation>
    </message>
    <message>
        <source>Keras 2 did not trace some helper functions of its layers. The model is saved whole, and loads as it should.</source>
        <translation>Keras 2 没有追踪各层的某些辅助函数。模型已完整保存，可以正常加载。</translation>
    </message>
    <message>
        <source>A subclassed model or a custom class has no get_config(), which saving it whole or as JSON needs.</source>
        <translation>某个子类化模型或自定义类没有 get_config()，而完整保存或保存为 JSON 都需要它。</translation>
    </message>
    <message>
        <source>The vocabulary of a TextVectorization or a lookup layer is a table, and an .h5 file cannot hold one.</source>
        <translation>TextVectorization 或查找层的词表是一个表，而 .h5 文件无法存放表。</translation>
    </message>
    <message>
        <source>Save the model as .keras, or as a SavedModel.</source>
        <translation>请将模型保存为 .keras 或 SavedModel。</translation>
    </message>
    <message>
        <source>Saving calls the model with one input and training=, and its call() has other parameters.</source>
        <translation>保存时会用一个输入和 training= 调用模型，而其 call() 还有其他参数。</translation>
    </message>
    <message>
        <source>Take all tensors as one list or dictionary, and give the other parameters defaults, such as training=None.</source>
        <translation>请用一个列表或字典接收所有张量，并为其他参数指定默认值，如 training=None。</translation>
    </message>
    <message>
        <source>A variable is in the model&apos;s config, or the model was built in graph mode, so Keras cannot read a value to save it.</source>
        <translation>模型的配置中有变量，或模型是在图模式下构建的，因此 Keras 无法读取要保存的值。</translation>
    </message>
    <message>
        <source>Keep variables out of the layers&apos; arguments, or use save_weights().</source>
        <translation>请不要把变量用作层的参数，或改用 save_weights()。</translation>
    </message>
    <message>
        <source>TensorFlow Serving expects the parent folder of the numbered versions, and finds no version under {path}.</source>
        <translation>TensorFlow Serving 需要各数字版本文件夹的上级文件夹，但在 {path} 下找不到任何版本。</translation>
    </message>
    <message>
        <source>{path} does not exist where TensorFlow Serving runs. In a container, the model&apos;s folder is not mounted there, or MODEL_NAME differs from the folder&apos;s name.</source>
        <translation>在 TensorFlow Serving 运行的环境中，{path} 不存在。如果是在容器中，则是模型文件夹没有挂载到该位置，或 MODEL_NAME 与文件夹名称不同。</translation>
    </message>
    <message>
        <source>Mount the folder of the numbered versions at that path, giving the source as an absolute path.</source>
        <translation>请将包含各数字版本的文件夹挂载到该路径，源路径须为绝对路径。</translation>
    </message>
    <message>
        <source>TensorFlow Serving takes only an absolute base path.</source>
        <translation>TensorFlow Serving 的基础路径必须是绝对路径。</translation>
    </message>
    <message>
        <source>Give model_base_path from the root.</source>
        <translation>请从根目录起写出 model_base_path。</translation>
    </message>
    <message>
        <source>The server has not loaded a model named {model}, or not in that version. The request must use the same name as --model_name.</source>
        <translation>服务器没有加载名为 {model} 的模型，或没有加载该版本。请求中的名称必须与 --model_name 相同。</translation>
    </message>
    <message>
        <source>Correct the model name in the request. If it is right, the server&apos;s log says why the model did not load.</source>
        <translation>请更正请求中的模型名称。如果名称无误，服务器日志会说明模型未能加载的原因。</translation>
    </message>
    <message>
        <source>The request&apos;s keys are not the signature&apos;s input names.</source>
        <translation>请求中的键与签名的输入名称不符。</translation>
    </message>
    <message>
        <source>They differ in {input}.</source>
        <translation>不同之处在于 {input}。</translation>
    </message>
    <message>
        <source>Serving treats the first dimension of every input and output as the batch, and one of them has no such dimension.</source>
        <translation>Serving 把每个输入和输出的第一维当作批次维度，而其中有一个没有这样的维度。</translation>
    </message>
    <message>
        <source>Send &quot;inputs&quot; in place of &quot;instances&quot;, and turn off --enable_batching. Or export with a batch dimension on every tensor.</source>
        <translation>请发送 &quot;inputs&quot; 而不是 &quot;instances&quot;，并关闭 --enable_batching。也可以在导出时让每个张量都带有批次维度。</translation>
    </message>
    <message>
        <source>The instances of one request differ in size: {wanted} and {found}.</source>
        <translation>同一请求中各实例的大小不同：{wanted} 和 {found}。</translation>
    </message>
    <message>
        <source>Pad them to one size.</source>
        <translation>请将它们填充到相同大小。</translation>
    </message>
    <message>
        <source>The request asks for {wanted}, and the signature is for {found}.</source>
        <translation>请求要求的是 {wanted}，而签名用于 {found}。</translation>
    </message>
    <message>
        <source>Call the method that the signature is for, usually :predict.</source>
        <translation>请调用签名对应的方法，通常是 :predict。</translation>
    </message>
    <message>
        <source>The request&apos;s URL or method is wrong. Its body was not read.</source>
        <translation>请求的 URL 或方法有误。请求体未被读取。</translation>
    </message>
    <message>
        <source>POST to /v1/models/NAME:predict.</source>
        <translation>请向 /v1/models/NAME:predict 发送 POST 请求。</translation>
    </message>
    <message>
        <source>The request&apos;s body is not the JSON that Serving expects. Windows&apos; shell keeps single quotes, and requests.post(data=…) sends a form.</source>
        <translation>请求体不是 Serving 所需的 JSON。Windows 的 shell 会保留单引号，而 requests.post(data=…) 发送的是表单。</translation>
    </message>
    <message>
        <source>Send {&quot;instances&quot;: […]} as JSON, in Python with requests.post(url, json=…).</source>
        <translation>请以 JSON 形式发送 {&quot;instances&quot;: […]}，在 Python 中可使用 requests.post(url, json=…)。</translation>
    </message>
    <message>
        <source>The base64 is of the wrong kind. {&quot;b64&quot;: …} takes the standard alphabet and is decoded by Serving; decode_base64 in a graph takes the URL-safe one.</source>
        <translation>base64 的种类不对。{&quot;b64&quot;: …} 使用标准字母表，由 Serving 解码；计算图中的 decode_base64 使用 URL 安全字母表。</translation>
    </message>
    <message>
        <source>Encode with the one that fits, and decode only once.</source>
        <translation>请用相应的字母表编码，并且只解码一次。</translation>
    </message>
    <message>
        <source>The reply is larger than the gRPC client&apos;s limit, which is 4 MiB by default.</source>
        <translation>响应超过了 gRPC 客户端的大小上限（默认为 4 MiB）。</translation>
    </message>
    <message>
        <source>Raise grpc.max_receive_message_length in the channel&apos;s options.</source>
        <translation>请在通道选项中调高 grpc.max_receive_message_length。</translation>
    </message>
    <message>
        <source>A gRPC client is talking to the REST port.</source>
        <translation>gRPC 客户端连接的是 REST 端口。</translation>
    </message>
    <message>
        <source>Publish and use port 8500. Port 8501 is for REST.</source>
        <translation>请发布并使用端口 8500。端口 8501 用于 REST。</translation>
    </message>
    <message>
        <source>This build of TensorFlow Serving needs AVX, which the processor or its emulator lacks. The model is not at fault.</source>
        <translation>此 TensorFlow Serving 构建需要 AVX，而处理器或其模拟器不支持。模型没有问题。</translation>
    </message>
    <message>
        <source>Run it on a machine with AVX, or use a build for this processor.</source>
        <translation>请在支持 AVX 的机器上运行，或使用适用于此处理器的构建。</translation>
    </message>
    <message>
        <source>Serving&apos;s model config is not valid.</source>
        <translation>Serving 的模型配置无效。</translation>
    </message>
    <message>
        <source>Give each config in model_config_list a name, a base_path and model_platform: &quot;tensorflow&quot;.</source>
        <translation>请为 model_config_list 中的每个 config 指定 name、base_path 和 model_platform: &quot;tensorflow&quot;。</translation>
    </message>
    <message>
        <source>Serving assigns labels at its start, before that version is loaded.</source>
        <translation>Serving 在启动时分配标签，而那时该版本尚未加载。</translation>
    </message>
    <message>
        <source>Pass --allow_version_labels_for_unavailable_models.</source>
        <translation>请传入 --allow_version_labels_for_unavailable_models。</translation>
    </message>
    <message>
        <source>assets.extra/tf_serving_warmup_requests is not a plain TFRecord. The model itself is not at fault.</source>
        <translation>assets.extra/tf_serving_warmup_requests 不是普通的 TFRecord。模型本身没有问题。</translation>
    </message>
    <message>
        <source>Write it with an uncompressed TFRecordWriter, or remove it.</source>
        <translation>请用不压缩的 TFRecordWriter 写入它，或将其删除。</translation>
    </message>
    <message>
        <source>The numbered folder has no saved_model.pb. Serving does not load a checkpoint, a Keras file or a frozen graph.</source>
        <translation>以数字命名的文件夹中没有 saved_model.pb。Serving 不加载检查点、Keras 文件或冻结图。</translation>
    </message>
    <message>
        <source>Export a SavedModel into it, or write one with “savelens-cli convert MODEL --to saved_model -o OUT”.</source>
        <translation>请将 SavedModel 导出到其中，或用“savelens-cli convert MODEL --to saved_model -o OUT”写出一个。</translation>
    </message>
    <message>
        <source>The linker dropped the code with which TensorFlow registers itself.</source>
        <translation>链接器丢弃了 TensorFlow 用于注册自身的代码。</translation>
    </message>
    <message>
        <source>Link its library with --whole-archive, -force_load or /WHOLEARCHIVE.</source>
        <translation>链接其库时，请使用 --whole-archive、-force_load 或 /WHOLEARCHIVE。</translation>
    </message>
    <message>
        <source>The input has another shape than the model expects. Often it has one dimension too few or too many, since &quot;instances&quot; adds the batch.</source>
        <translation>输入的形状与模型所需的不同。由于 &quot;instances&quot; 会加上批次维度，往往是少了或多了一个维度。</translation>
    </message>
    <message>
        <source>The SavedModel has no signature of the name that was asked for. It was exported without signatures, or with other names.</source>
        <translation>SavedModel 中没有所请求名称的签名。导出时没有带签名，或用了其他名称。</translation>
    </message>
    <message>
        <source>That name is {signature}.</source>
        <translation>该名称是 {signature}。</translation>
    </message>
    <message>
        <source>Use one that “savelens-cli inspect” lists. If there is none, export again with signatures=.</source>
        <translation>请使用“savelens-cli inspect”列出的签名。如果一个也没有，请用 signatures= 重新导出。</translation>
    </message>
    <message>
        <source>The call needs exactly one signature, and the SavedModel has none, or several.</source>
        <translation>该调用要求恰好有一个签名，而 SavedModel 没有签名，或有多个。</translation>
    </message>
    <message>
        <source>Name one that “savelens-cli inspect” lists. If there is none, export again with signatures=.</source>
        <translation>请指定“savelens-cli inspect”列出的一个签名。如果一个也没有，请用 signatures= 重新导出。</translation>
    </message>
    <message>
        <source>The loaded SavedModel has no __call__ of its own. Those of TensorFlow 1 and of model.export() have only signatures.</source>
        <translation>加载的 SavedModel 自身没有 __call__。TensorFlow 1 和 model.export() 写出的 SavedModel 只有签名。</translation>
    </message>
    <message>
        <source>Call model.signatures[&quot;serving_default&quot;](name=tensor).</source>
        <translation>请调用 model.signatures[&quot;serving_default&quot;](name=tensor)。</translation>
    </message>
    <message>
        <source>The loaded object is not a Keras model, so it has no {method}. tf.saved_model.load() never returns one, and neither does load_model() for a SavedModel that Keras did not write.</source>
        <translation>加载的对象不是 Keras 模型，因此没有 {method}。tf.saved_model.load() 从不返回 Keras 模型；对于并非由 Keras 写入的 SavedModel，load_model() 也不会返回。</translation>
    </message>
    <message>
        <source>Call model.signatures[&quot;serving_default&quot;]. For a Keras model, use load_model() on what model.save() wrote; “savelens-cli summary” shows the layers of either.</source>
        <translation>请调用 model.signatures[&quot;serving_default&quot;]。如需 Keras 模型，请用 load_model() 加载 model.save() 写出的内容；两种情况下，“savelens-cli summary”都能显示各层。</translation>
    </message>
    <message>
        <source>A signature takes keyword arguments only.</source>
        <translation>签名只接受关键字参数。</translation>
    </message>
    <message>
        <source>Pass each tensor by name, as in f(**inputs). f.structured_input_signature has the names.</source>
        <translation>请按名称传入每个张量，如 f(**inputs)。名称可在 f.structured_input_signature 中找到。</translation>
    </message>
    <message>
        <source>The signature needs {input} as a keyword argument, and did not get it.</source>
        <translation>签名需要关键字参数 {input}，但没有得到。</translation>
    </message>
    <message>
        <source>An input&apos;s type or shape differs from that of the saved signature.</source>
        <translation>某个输入的类型或形状与保存的签名不同。</translation>
    </message>
    <message>
        <source>It expects {wanted}, and was given {found}.</source>
        <translation>它需要 {wanted}，而传入的是 {found}。</translation>
    </message>
    <message>
        <source>Cast the input, and add the batch dimension if it lacks one. “savelens-cli inspect” shows each input&apos;s type and shape.</source>
        <translation>请转换输入的类型，如果缺少批次维度则加上。“savelens-cli inspect”会显示每个输入的类型和形状。</translation>
    </message>
    <message>
        <source>A loaded function accepts only the arguments that it was traced with, and these differ in a type, a shape, or a Python value such as training.</source>
        <translation>加载的函数只接受追踪时所用的参数，而当前参数的类型、形状或某个 Python 值（如 training）与之不同。</translation>
    </message>
    <message>
        <source>Call it as one of the options that the error lists, or save it with an input_signature that has None for the sizes that vary.</source>
        <translation>请按错误信息列出的某种方式调用，或在保存时指定 input_signature，将可变的尺寸设为 None。</translation>
    </message>
    <message>
        <source>The function was never traced before the save, so the SavedModel has no code for it.</source>
        <translation>该函数在保存前从未被追踪，因此 SavedModel 中没有它的代码。</translation>
    </message>
    <message>
        <source>Give it an input_signature or call it once, and save again.</source>
        <translation>请为它指定 input_signature 或调用它一次，然后重新保存。</translation>
    </message>
    <message>
        <source>The input {node} has the shape {wanted}, and was fed {found}.</source>
        <translation>输入 {node} 的形状是 {wanted}，而提供的是 {found}。</translation>
    </message>
    <message>
        <source>The signature takes serialized tf.Example strings or other bytes, and was given raw features.</source>
        <translation>签名接受序列化的 tf.Example 字符串或其他字节，而传入的是原始特征。</translation>
    </message>
    <message>
        <source>Send a serialized Example, over REST as {&quot;b64&quot;: &quot;…&quot;}. Or export a signature that takes the features as tensors.</source>
        <translation>请发送序列化的 Example，通过 REST 发送时写成 {&quot;b64&quot;: &quot;…&quot;}。也可以导出以张量形式接受特征的签名。</translation>
    </message>
    <message>
        <source>This is tf.saved_model.load() of TensorFlow 1, which takes a session and tags.</source>
        <translation>这是 TensorFlow 1 的 tf.saved_model.load()，它接受会话和标签。</translation>
    </message>
    <message>
        <source>Upgrade to TensorFlow 2, or call tf.compat.v2.saved_model.load().</source>
        <translation>请升级到 TensorFlow 2，或调用 tf.compat.v2.saved_model.load()。</translation>
    </message>
    <message>
        <source>The Estimator does not say what its export takes and returns.</source>
        <translation>Estimator 没有说明导出的模型接受什么、返回什么。</translation>
    </message>
    <message>
        <source>Pass a serving_input_receiver_fn, and set export_outputs in the EstimatorSpec for prediction.</source>
        <translation>请传入 serving_input_receiver_fn，并在用于预测的 EstimatorSpec 中设置 export_outputs。</translation>
    </message>
    <message>
        <source>It is {op}.</source>
        <translation>该算子是 {op}。</translation>
    </message>
    <message>
        <source>It is {path}.</source>
        <translation>该路径是 {path}。</translation>
    </message>
    <message>
        <source>Check the path, and the working directory if it is relative.</source>
        <translation>请检查路径；如果是相对路径，还请检查工作目录。</translation>
    </message>
    <message>
        <source>Use a short path that exists and is all ASCII.</source>
        <translation>请使用已存在、全为 ASCII 字符的短路径。</translation>
    </message>
    <message>
        <source>Upgrade to the release that wrote the file. “savelens-cli inspect” shows which that is.</source>
        <translation>请升级到写入该文件的版本。“savelens-cli inspect”会显示是哪个版本。</translation>
    </message>
    <message>
        <source>It is {setting}.</source>
        <translation>该设置是 {setting}。</translation>
    </message>
    <message>
        <source>Delete it and download it again. Keras keeps the weights that it downloads in ~/.keras/models.</source>
        <translation>请删除后重新下载。Keras 将下载的权重存放在 ~/.keras/models 中。</translation>
    </message>
    <message>
        <source>Its class is {class}.</source>
        <translation>它的类是 {class}。</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(), and compile the model again if you train it.</source>
        <translation>请给 load_model() 传入 compile=False；如需训练，请重新编译模型。</translation>
    </message>
    <message>
        <source>Resize the data as in training, and add the batch dimension. “savelens-cli summary” shows the model&apos;s inputs.</source>
        <translation>请按训练时的方式调整数据尺寸，并加上批次维度。“savelens-cli summary”会显示模型的输入。</translation>
    </message>
    <message>
        <source>The class is {class}.</source>
        <translation>该类是 {class}。</translation>
    </message>
    <message>
        <source>A layer got the setting {setting}, which it does not know. A newer release wrote the file, it is misspelt, or a custom layer&apos;s get_config() returns a key that its __init__ does not take.</source>
        <translation>某个层收到了它无法识别的设置 {setting}。可能是文件由更新的版本写入、拼写有误，或自定义层的 get_config() 返回了其 __init__ 不接受的键。</translation>
    </message>
    <message>
        <source>The layer&apos;s class is {class}.</source>
        <translation>该层的类是 {class}。</translation>
    </message>
    <message>
        <source>Upgrade to the release that wrote the file. In a custom layer, add {setting} to the parameters of __init__.</source>
        <translation>请升级到写入该文件的版本。如果是自定义层，请将 {setting} 加入 __init__ 的参数。</translation>
    </message>
    <message>
        <source>Add a get_config() that returns the arguments of __init__, or save only the weights.</source>
        <translation>请添加返回 __init__ 各参数的 get_config()，或只保存权重。</translation>
    </message>
    <message>
        <source>Load it with Keras 3 (TensorFlow 2.16 or later), or write it for Keras 2 with “savelens-cli convert MODEL --to keras --keras 2.15 -o OUT”.</source>
        <translation>请用 Keras 3（TensorFlow 2.16 或更高版本）加载，或用“savelens-cli convert MODEL --to keras --keras 2.15 -o OUT”写出适用于 Keras 2 的文件。</translation>
    </message>
    <message>
        <source>Write it for Keras 3 with “savelens-cli convert MODEL --to keras -o OUT”, or load it with Keras 2: TensorFlow 2.15, or tf_keras with TF_USE_LEGACY_KERAS=1.</source>
        <translation>请用“savelens-cli convert MODEL --to keras -o OUT”写出适用于 Keras 3 的文件，或用 Keras 2 加载：即 TensorFlow 2.15，或 tf_keras 配合 TF_USE_LEGACY_KERAS=1。</translation>
    </message>
    <message>
        <source>Write the file for today&apos;s Keras with “savelens-cli convert MODEL --to keras -o OUT”, or load it with the release that wrote it (tf_keras for Keras 2).</source>
        <translation>请用“savelens-cli convert MODEL --to keras -o OUT”写出适用于当前 Keras 的文件，或用写入它的版本加载（Keras 2 请用 tf_keras）。</translation>
    </message>
    <message>
        <source>Load it with the release that wrote it, or build the model in code and call load_weights().</source>
        <translation>请用写入它的版本加载，或用代码构建模型并调用 load_weights()。</translation>
    </message>
    <message>
        <source>The first such layer is {layer}.</source>
        <translation>第一个这样的层是 {layer}。</translation>
    </message>
    <message>
        <source>Build the model with the layers that it was saved with. “savelens-cli diagnose FILE --against MODEL” lists every difference.</source>
        <translation>请用保存时的那些层构建模型。“savelens-cli diagnose FILE --against MODEL”会列出所有差异。</translation>
    </message>
    <message>
        <source>Build the model with the sizes that it was trained with, such as the number of classes. To fine-tune with other sizes, use “savelens-cli fix FILE --against MODEL --keep-new -o OUT”.</source>
        <translation>请按训练时的尺寸（如类别数）构建模型。如需用其他尺寸微调，请使用“savelens-cli fix FILE --against MODEL --keep-new -o OUT”。</translation>
    </message>
    <message>
        <source>Its type is {type}.</source>
        <translation>其类型是 {type}。</translation>
    </message>
    <message>
        <source>“savelens-cli inspect” lists the signatures, with the names, types and shapes of their inputs.</source>
        <translation>“savelens-cli inspect”会列出各签名及其输入的名称、类型和形状。</translation>
    </message>
    <message>
        <source>The cause is in the program, not in the files</source>
        <translation>原因在程序，不在文件</translation>
    </message>
    <message>
        <source>The error does not come from these files</source>
        <translation>错误并非来自这些文件</translation>
    </message>
    <message>
        <source>Print the absolute path that the program opens, and open that in Savelens, on the machine where it failed.</source>
        <translation>请打印程序所打开的绝对路径，并在出错的机器上用 Savelens 打开该路径。</translation>
    </message>
    <message>
        <source>A part of the model cannot be saved or rebuilt</source>
        <translation>模型的某个部分无法保存或重建</translation>
    </message>
    <message>
        <source>Give each custom class a get_config() that returns plain values for all the arguments of its __init__.</source>
        <translation>请为每个自定义类定义 get_config()，以普通值返回其 __init__ 的所有参数。</translation>
    </message>
    <message>
        <source>The installed packages do not fit each other</source>
        <translation>已安装的包互不兼容</translation>
    </message>
    <message>
        <source>Install them together in a new environment, in releases of the same age.</source>
        <translation>请在新环境中一并安装它们，并选用同一时期的版本。</translation>
    </message>
    <message>
        <source>A package or a library is missing</source>
        <translation>缺少某个包或库</translation>
    </message>
    <message>
        <source>Install it, and restart the program.</source>
        <translation>请安装它，然后重启程序。</translation>
    </message>
    <message>
        <source>That release has a bug</source>
        <translation>该版本有缺陷</translation>
    </message>
    <message>
        <source>Upgrade the package.</source>
        <translation>请升级该包。</translation>
    </message>
    <message>
        <source>The file is open elsewhere</source>
        <translation>文件已在别处打开</translation>
    </message>
    <message>
        <source>Close it in the other program, or save under another name, outside folders that a sync tool watches.</source>
        <translation>请在另一个程序中关闭它，或换一个名称保存，并避开同步工具监视的文件夹。</translation>
    </message>
    <message>
        <source>The disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>Free some space or save elsewhere, keep fewer checkpoints, and save again.</source>
        <translation>请释放一些空间或改存到别处，少保留一些检查点，然后重新保存。</translation>
    </message>
    <message>
        <source>The file cannot be created</source>
        <translation>无法创建文件</translation>
    </message>
    <message>
        <source>Save under a short path, in a folder that exists and that the program may write.</source>
        <translation>请保存到较短的路径，所在文件夹须已存在，且程序有权写入。</translation>
    </message>
    <message>
        <source>That kind of URL is not supported</source>
        <translation>不支持这种 URL</translation>
    </message>
    <message>
        <source>Copy the model to the local disk, and pass that path. A colon in a local path can also be taken for a scheme.</source>
        <translation>请将模型复制到本地磁盘，并传入该路径。本地路径中的冒号也可能被误认为 URL 协议的标志。</translation>
    </message>
    <message>
        <source>The download failed</source>
        <translation>下载失败</translation>
    </message>
    <message>
        <source>Check the address and any proxy. Or download the model by hand, and pass its local path.</source>
        <translation>请检查地址和代理。也可以手动下载模型，再传入其本地路径。</translation>
    </message>
    <message>
        <source>The converter cannot translate a part of the model</source>
        <translation>转换器无法转换模型的某个部分</translation>
    </message>
    <message>
        <source>Export the model without that part, and do that step outside it.</source>
        <translation>请导出不含该部分的模型，并在模型之外完成这一步。</translation>
    </message>
    <message>
        <source>This message is harmless</source>
        <translation>此消息没有影响</translation>
    </message>
    <message>
        <source>Nothing needs to change. If something fails, its cause is elsewhere in the log.</source>
        <translation>无需任何修改。如果确有失败，原因在日志的其他位置。</translation>
    </message>
    <message>
        <source>From the log</source>
        <translation>来自日志</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>It failed in</source>
        <translation>出错位置</translation>
    </message>
    <message>
        <source>This message is not recognised</source>
        <translation>无法识别此消息</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Open the model. Savelens looks for the cause in its files, and offers a fixed copy if it can write one.</source>
        <translation>请打开模型。Savelens 会在其文件中查找原因，如果能写出修复副本，还会提供给您。</translation>
    </message>
    <message>
        <source>Ruled out by the files</source>
        <translation>已根据文件排除</translation>
    </message>
    <message>
        <source>The .tflite file is a web page: the download gave that in place of the model.</source>
        <translation>该 .tflite 文件是网页：下载得到的是网页而不是模型。</translation>
    </message>
    <message>
        <source>The .tflite file is a Git LFS pointer. The real file was never fetched.</source>
        <translation>该 .tflite 文件是 Git LFS 指针，真正的文件从未被获取。</translation>
    </message>
    <message>
        <source>The TensorFlow.js converter does not turn {found} into {wanted}. Only a Keras model can become a layers model.</source>
        <translation>TensorFlow.js 转换器不能把 {found} 转换为 {wanted}。只有 Keras 模型才能转换为 layers 模型。</translation>
    </message>
    <message>
        <source>For a SavedModel or a frozen graph, pass --output_format=tfjs_graph_model.</source>
        <translation>对于 SavedModel 或冻结图，请传入 --output_format=tfjs_graph_model。</translation>
    </message>
    <message>
        <source>The model was written by a newer Keras than this TensorFlow.js knows.</source>
        <translation>写入该模型的 Keras 比这个 TensorFlow.js 所支持的更新。</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow.js and its converter.</source>
        <translation>请升级 TensorFlow.js 及其转换器。</translation>
    </message>
    <message>
        <source>keras2onnx chooses its Keras when it is imported, and has chosen the standalone one.</source>
        <translation>keras2onnx 在导入时选择 Keras，这次选择了独立版 Keras。</translation>
    </message>
    <message>
        <source>Set TF_KERAS=1 before you import it, or use tf2onnx.</source>
        <translation>请在导入它之前设置 TF_KERAS=1，或改用 tf2onnx。</translation>
    </message>
    <message>
        <source>The converter expects a frozen graph, and {path} is not one. Usually it is a saved_model.pb or a checkpoint.</source>
        <translation>转换器需要冻结图，而 {path} 不是。它通常是 saved_model.pb 或检查点。</translation>
    </message>
    <message>
        <source>Convert a SavedModel by its folder, or freeze the model with “savelens-cli convert MODEL --to frozen -o OUT”.</source>
        <translation>请通过文件夹转换 SavedModel，或用“savelens-cli convert MODEL --to frozen -o OUT”冻结模型。</translation>
    </message>
    <message>
        <source>Python 3.12 removed the module {module}, which an older package still imports.</source>
        <translation>Python 3.12 移除了模块 {module}，而某个较旧的包仍在导入它。</translation>
    </message>
    <message>
        <source>Upgrade the package in the last frame, or use Python 3.11.</source>
        <translation>请升级最后一帧中的包，或使用 Python 3.11。</translation>
    </message>
    <message>
        <source>This part of Keras does not work with the backend in use.</source>
        <translation>Keras 的这一部分不能用于当前的后端。</translation>
    </message>
    <message>
        <source>Set KERAS_BACKEND=tensorflow before you import Keras.</source>
        <translation>请在导入 Keras 之前设置 KERAS_BACKEND=tensorflow。</translation>
    </message>
    <message>
        <source>A protobuf file ends in the middle of a field. It is incomplete, or is another kind of file, such as a saved_model.pb that is read as a frozen graph.</source>
        <translation>protobuf 文件在字段中间结束。它不完整，或者是另一种文件，例如被当作冻结图读取的 saved_model.pb。</translation>
    </message>
    <message>
        <source>Upgrade TensorFlow or Serving to the release that wrote the model. “savelens-cli inspect” shows which that is.</source>
        <translation>请把 TensorFlow 或 Serving 升级到写入该模型的版本。“savelens-cli inspect”会显示是哪个版本。</translation>
    </message>
    <message>
        <source>A node has the attribute {setting}, which this TensorFlow does not know. Usually the file is intact, and was written by a newer TensorFlow.</source>
        <translation>某个节点带有属性 {setting}，这个 TensorFlow 不认识它。文件通常完好，只是由更新的 TensorFlow 写入。</translation>
    </message>
    <message>
        <source>The model has a custom activation, which Keras 2.13 and later write to an .h5 in a form that they cannot read back.</source>
        <translation>模型带有自定义激活函数，Keras 2.13 及更高版本把它写入 .h5 的形式自己无法读回。</translation>
    </message>
    <message>
        <source>Save it as .keras, or build the model in code and call load_weights().</source>
        <translation>请保存为 .keras，或在代码中构建模型并调用 load_weights()。</translation>
    </message>
    <message>
        <source>EfficientNet in TensorFlow 2.10 to 2.12 keeps a tensor in the config of its Rescaling layer, and JSON cannot hold one.</source>
        <translation>TensorFlow 2.10 至 2.12 中的 EfficientNet 在其 Rescaling 层的配置里保存了张量，而 JSON 无法容纳张量。</translation>
    </message>
    <message>
        <source>Upgrade to TensorFlow 2.13, or use EfficientNetV2, or save only the weights.</source>
        <translation>请升级到 TensorFlow 2.13，或使用 EfficientNetV2，或只保存权重。</translation>
    </message>
    <message>
        <source>Two layers have the same name. A loaded model keeps its saved names, and new layers or a second loaded model can repeat them.</source>
        <translation>两个层同名。加载的模型保留已保存的名称，新的层或第二个加载的模型可能与之重复。</translation>
    </message>
    <message>
        <source>Give the new layers, or each loaded model, a name of their own.</source>
        <translation>请给新的层或每个加载的模型各起一个名称。</translation>
    </message>
    <message>
        <source>Keras found no weights for {layer}. Early Keras 3 has that bug with a Bidirectional layer. Otherwise Keras 2 wrote the file, or the model has other layers.</source>
        <translation>Keras 没有找到 {layer} 的权重。早期的 Keras 3 在 Bidirectional 层上有这个缺陷。否则就是文件由 Keras 2 写入，或模型的层不同。</translation>
    </message>
    <message>
        <source>Upgrade Keras, and save the model again. For a file of Keras 2, use “savelens-cli convert MODEL --to keras -o OUT”.</source>
        <translation>请升级 Keras 并重新保存模型。对于 Keras 2 的文件，请使用“savelens-cli convert MODEL --to keras -o OUT”。</translation>
    </message>
    <message>
        <source>Keras stored an array that was an argument of a Lambda or another layer as a dictionary, and did not turn it back.</source>
        <translation>Keras 把作为 Lambda 或其他层参数的数组存成了字典，却没有转换回来。</translation>
    </message>
    <message>
        <source>The file declares far more data than it stores, and Keras refuses to unpack it.</source>
        <translation>文件声明的数据远多于实际存储的数据，Keras 拒绝解压。</translation>
    </message>
    <message>
        <source>Check where the file came from. If you compressed it yourself, use the original.</source>
        <translation>请检查文件的来源。如果是您自己压缩的，请使用原文件。</translation>
    </message>
    <message>
        <source>A weight is in none of the shards that the .weights.json lists. They are from another model or another save.</source>
        <translation>某个权重不在 .weights.json 列出的任何分片中。这些分片来自另一个模型或另一次保存。</translation>
    </message>
    <message>
        <source>A variable of Keras 3 is no tf.Variable, and has no {attribute}. The code was written for Keras 2.</source>
        <translation>Keras 3 的变量不是 tf.Variable，没有 {attribute}。这段代码是为 Keras 2 编写的。</translation>
    </message>
    <message>
        <source>Run it with tf_keras (TF_USE_LEGACY_KERAS=1), or use the variable&apos;s .value, which is the tf.Variable.</source>
        <translation>请用 tf_keras 运行（TF_USE_LEGACY_KERAS=1），或使用变量的 .value，它就是 tf.Variable。</translation>
    </message>
    <message>
        <source>An early TensorFlow 2 fails on a Keras SavedModel that another release wrote.</source>
        <translation>早期的 TensorFlow 2 无法加载由其他版本写入的 Keras SavedModel。</translation>
    </message>
    <message>
        <source>Load it with the release that wrote it (tf_keras for Keras 2), or pass the class in custom_objects. For a loss, a metric or an optimizer, compile=False is enough.</source>
        <translation>请用写入它的版本加载（Keras 2 用 tf_keras），或在 custom_objects 中传入该类。对于损失函数、指标或优化器，compile=False 就够了。</translation>
    </message>
    <message>
        <source>The config of {class} has a setting that Keras 2 writes and Keras 3 rejects: groups or time_major.</source>
        <translation>{class} 的配置中有 Keras 2 会写入而 Keras 3 会拒绝的设置：groups 或 time_major。</translation>
    </message>
    <message>
        <source>The request has a JSON {found} where the signature takes {wanted}. {&quot;b64&quot;: …} is only for an input of strings.</source>
        <translation>请求中是 JSON {found}，而签名需要 {wanted}。{&quot;b64&quot;: …} 只适用于字符串输入。</translation>
    </message>
    <message>
        <source>The signature was exported with a method name that Serving does not take, or with none.</source>
        <translation>导出签名时使用了 Serving 不接受的方法名，或没有方法名。</translation>
    </message>
    <message>
        <source>Export it again with method_name=&quot;tensorflow/serving/predict&quot;.</source>
        <translation>请使用 method_name=&quot;tensorflow/serving/predict&quot; 重新导出。</translation>
    </message>
    <message>
        <source>The request is one to classify or regress, and the signature is not of that kind. Those of TensorFlow 2 never are.</source>
        <translation>这是 classify 或 regress 请求，而签名不是这种类型。TensorFlow 2 的签名都不是。</translation>
    </message>
    <message>
        <source>The request names a version label that the server&apos;s config does not assign.</source>
        <translation>请求指定的版本标签在服务器配置中没有分配。</translation>
    </message>
    <message>
        <source>Add it to version_labels in the model config, or ask for a version by its number.</source>
        <translation>请把它加入模型配置的 version_labels，或按编号请求版本。</translation>
    </message>
    <message>
        <source>Serving expects the model to need more memory than it may use.</source>
        <translation>Serving 预计该模型所需的内存超过了允许使用的量。</translation>
    </message>
    <message>
        <source>A plain TensorFlow function, such as a model from tf.saved_model.load(), was called on a symbolic Keras input.</source>
        <translation>普通的 TensorFlow 函数（例如 tf.saved_model.load() 返回的模型）被用于符号化的 Keras 输入。</translation>
    </message>
    <message>
        <source>Load the model with keras.models.load_model(), or wrap it in a layer, such as hub.KerasLayer.</source>
        <translation>请用 keras.models.load_model() 加载模型，或把它包装在层中，例如 hub.KerasLayer。</translation>
    </message>
    <message>
        <source>No model could be read at %1, so this cause is not confirmed.</source>
        <translation>无法在 %1 读取到模型，因此该原因尚未证实。</translation>
    </message>
</context>
<context>
    <name>export</name>
    <message>
        <source>Drop the optimizer&apos;s state</source>
        <translation>删除优化器状态</translation>
    </message>
    <message>
        <source>A regular expression: ^encoder/</source>
        <translation>正则表达式：^encoder/</translation>
    </message>
    <message>
        <source>The pattern to rename</source>
        <translation>要重命名的模式</translation>
    </message>
    <message>
        <source>backbone/</source>
        <translation>backbone/</translation>
    </message>
    <message>
        <source>Its replacement</source>
        <translation>替换内容</translation>
    </message>
    <message>
        <source>A regular expression: ^logits/</source>
        <translation>正则表达式：^logits/</translation>
    </message>
    <message>
        <source>The pattern to drop</source>
        <translation>要删除的模式</translation>
    </message>
    <message>
        <source>Rename keys</source>
        <translation>重命名键</translation>
    </message>
    <message>
        <source>to</source>
        <translation>改为</translation>
    </message>
    <message>
        <source>Drop keys</source>
        <translation>删除键</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Files (%1)</source>
        <translation>文件（%1）</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Nothing yet. Choose a change above.</source>
        <translation>暂无。请在上方选择更改。</translation>
    </message>
    <message>
        <source>In TensorFlow</source>
        <translation>在 TensorFlow 中</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <translation>遗留问题</translation>
    </message>
    <message>
        <source>Check in TensorFlow…</source>
        <translation>在 TensorFlow 中检查…</translation>
    </message>
    <message>
        <source>Export fixed copy</source>
        <translation>导出修复副本</translation>
    </message>
    <message>
        <source>Write a copy with these changes</source>
        <translation>写入包含以下更改的副本</translation>
    </message>
    <message>
        <source>The original stays as it is.</source>
        <translation>原模型保持不变。</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>Where to put the new folder</source>
        <translation>新文件夹的存放位置</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open the copy</source>
        <translation>打开副本</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Loading the copy, and then the original…</source>
        <translation>正在依次加载副本和原模型…</translation>
    </message>
    <message>
        <source>Repair: %1</source>
        <translation>修复：%1</translation>
    </message>
    <message>
        <source>What will still be wrong</source>
        <translation>仍会存在的问题</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Clear all devices instead of moving only the faulty nodes</source>
        <translation>清除所有设备设置，而不只是移动有问题的节点</translation>
    </message>
    <message>
        <source>Also repair the optional cases: %1</source>
        <translation>可选之处也一并修复：%1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择位置…</translation>
    </message>
    <message>
        <source>Edits by layer</source>
        <translation>各层的修改</translation>
    </message>
    <message>
        <source>%1 layers</source>
        <translation>%1 个层</translation>
    </message>
    <message>
        <source>Convert to a .keras file for %1</source>
        <translation>转换为供 %1 使用的 .keras 文件</translation>
    </message>
    <message>
        <source>Inputs and outputs</source>
        <translation>输入和输出</translation>
    </message>
    <message>
        <source>Key or value</source>
        <translation>键或值</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Frozen graph</source>
        <translation>冻结图</translation>
    </message>
    <message>
        <source>The signature to follow</source>
        <translation>要使用的签名</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>添加输入</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>添加输出</translation>
    </message>
    <message>
        <source>Give an input a value</source>
        <translation>为输入指定值</translation>
    </message>
    <message>
        <source>Export for deployment</source>
        <translation>导出以供部署</translation>
    </message>
    <message>
        <source>Write just what the outputs need</source>
        <translation>只写出输出所需的部分</translation>
    </message>
    <message>
        <source>Signatures: untick one to drop it, or double-click to rename it</source>
        <translation>签名：取消勾选即可删除，双击即可重命名</translation>
    </message>
    <message>
        <source>As a .weights.h5</source>
        <translation>写为 .weights.h5</translation>
    </message>
    <message>
        <source>By variable</source>
        <translation>按变量</translation>
    </message>
    <message>
        <source>%1 variables</source>
        <translation>%1 个变量</translation>
    </message>
    <message>
        <source>Resume from a step</source>
        <translation>从某一步继续</translation>
    </message>
    <message>
        <source>Write a folder whose latest step is %1</source>
        <translation>写出一个以 %1 为最新一步的文件夹</translation>
    </message>
    <message>
        <source>Go back to the last sound step</source>
        <translation>回到最后一个正常的步</translation>
    </message>
    <message>
        <source>A path on this machine, gs://bucket/folder or s3://bucket/folder</source>
        <translation>本机路径、gs://bucket/folder 或 s3://bucket/folder</translation>
    </message>
</context>
<context>
    <name>extract</name>
    <message>
        <source>%1 has no tensor called “%2”. “inspect” lists the names.</source>
        <translation>%1 没有名为“%2”的张量。可用“inspect”列出名称。</translation>
    </message>
    <message>
        <source>a %1 file cannot hold the type %2</source>
        <translation>%1 文件无法存放 %2 类型</translation>
    </message>
    <message>
        <source>another tensor has the same name</source>
        <translation>与另一个张量同名</translation>
    </message>
    <message>
        <source>its values are missing or damaged</source>
        <translation>其值缺失或已损坏</translation>
    </message>
    <message>
        <source>%1 must end in .npy, .npz or .safetensors.</source>
        <translation>%1 必须以 .npy、.npz 或 .safetensors 结尾。</translation>
    </message>
    <message>
        <source>%1 is inside the model, which Savelens never changes. Choose a place outside it.</source>
        <translation>%1 位于模型内部，而 Savelens 从不更改模型。请选择模型之外的位置。</translation>
    </message>
    <message>
        <source>A .npy file holds one tensor, not %1. Name one, or write a .npz file.</source>
        <translation>.npy 文件只能存放一个张量，无法存放 %1 个。请指定一个张量，或写为 .npz 文件。</translation>
    </message>
    <message>
        <source>%1 cannot be extracted: %2.</source>
        <translation>无法提取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds no tensors.</source>
        <translation>%1 不含张量。</translation>
    </message>
    <message>
        <source>its name is too long for a zip</source>
        <translation>其名称对 zip 而言过长</translation>
    </message>
    <message>
        <source>The index %1 is missing, so the weights cannot be listed.</source>
        <translation>索引 %1 不存在，因此无法列出权重。</translation>
    </message>
    <message>
        <source>%1 is a link, which is not followed. Run “diagnose” for details.</source>
        <translation>%1 是链接，不会被跟随。详情请运行“diagnose”。</translation>
    </message>
    <message>
        <source>The index %1 is missing or damaged, so not all the weights can be listed. Run “diagnose” for details.</source>
        <translation>索引 %1 缺失或已损坏，因此无法列出全部权重。详情请运行“diagnose”。</translation>
    </message>
    <message>
        <source>%1 is damaged, so not all its tensors can be listed. Run “diagnose” for details.</source>
        <translation>%1 已损坏，因此无法列出其全部张量。详情请运行“diagnose”。</translation>
    </message>
    <message>
        <source>Several variables are called “%1”. Use a checkpoint key, such as %2.</source>
        <translation>有多个变量名为“%1”。请给出检查点中的键，如 %2。</translation>
    </message>
    <message>
        <source>it is a single value repeated too many times to write out</source>
        <translation>它重复同一个值的次数过多，无法写出</translation>
    </message>
    <message>
        <source>NumPy would drop the trailing zero byte of one of its strings</source>
        <translation>NumPy 会丢弃其某个字符串末尾的零字节</translation>
    </message>
    <message>
        <source>it was renamed to %1, since its own name would point outside the folder when unzipped</source>
        <translation>已改名为 %1，因为原名称会指向文件夹之外</translation>
    </message>
    <message>
        <source>%1 was converted to float32, which is lossless</source>
        <translation>%1 已转为 float32，所有值均无损</translation>
    </message>
    <message>
        <source>These are the graph&apos;s constants. The values of its variables are in a checkpoint, and there is none next to it.</source>
        <translation>这些是计算图的常量。变量的值保存在检查点中，而旁边没有检查点。</translation>
    </message>
    <message>
        <source>NumPy pads every string to the longest, which would turn %1 into %2</source>
        <translation>NumPy 会把每个字符串填充到最长者的长度，%1 将变成 %2</translation>
    </message>
</context>
<context>
    <name>file</name>
    <message>
        <source>There is no model at this path</source>
        <translation>此路径下没有模型</translation>
    </message>
    <message>
        <source>A file cannot be read</source>
        <translation>文件无法读取</translation>
    </message>
    <message>
        <source>Check the file&apos;s permissions and its storage, and that no other program is still writing it.</source>
        <translation>请检查文件的权限和所在存储设备，并确认没有其他程序仍在写入它。</translation>
    </message>
    <message>
        <source>A file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>A file is only a Git LFS pointer</source>
        <translation>文件只是 Git LFS 指针</translation>
    </message>
    <message>
        <source>Run “git lfs install” and “git lfs pull” in the repository. A downloaded zip of it may hold pointers too.</source>
        <translation>请在仓库中运行“git lfs install”和“git lfs pull”。下载的仓库 zip 中也可能只有指针。</translation>
    </message>
    <message>
        <source>A file is a web page</source>
        <translation>文件是网页</translation>
    </message>
    <message>
        <source>A file is not in any model format</source>
        <translation>文件不属于任何模型格式</translation>
    </message>
    <message>
        <source>Check that this is the file that you meant, and that it is not encrypted or only part of a download.</source>
        <translation>请确认这正是您要的文件，且它未加密、已完整下载。</translation>
    </message>
    <message>
        <source>Savelens does not read this format</source>
        <translation>Savelens 不支持此格式</translation>
    </message>
    <message>
        <source>A text file is not plain UTF-8</source>
        <translation>文本文件不是纯 UTF-8 编码</translation>
    </message>
    <message>
        <source>Save it as UTF-8 without a byte order mark. In Windows PowerShell, “&gt;” writes UTF-16.</source>
        <translation>请保存为不带字节顺序标记（BOM）的 UTF-8。在 Windows PowerShell 中，“&gt;”写入的是 UTF-16。</translation>
    </message>
    <message>
        <source>A binary file was handled as text</source>
        <translation>二进制文件被当作文本处理</translation>
    </message>
    <message>
        <source>Open model files with “rb” and “wb”, transfer them in binary mode, and mark them “binary” in .gitattributes.</source>
        <translation>请用“rb”和“wb”打开模型文件，以二进制模式传输，并在 .gitattributes 中将其标记为“binary”。</translation>
    </message>
    <message>
        <source>Download the model&apos;s folder, hidden files included, and open that.</source>
        <translation>请下载模型的文件夹（包括隐藏文件），然后打开该文件夹。</translation>
    </message>
    <message>
        <source>That folder holds %1.</source>
        <translation>该文件夹中有 %1。</translation>
    </message>
    <message>
        <source>The “checkpoint” file names %1, but %2 holds no index and no data file.</source>
        <translation>“checkpoint”文件指向 %1，但 %2 中既没有索引，也没有数据文件。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds HTML: a web page was saved in place of the file.</source>
        <translation>%1 的内容是 HTML：保存下来的是网页，而不是文件本身。</translation>
    </message>
    <message>
        <source>%1 hold HTML: web pages were saved in place of the files.</source>
        <translation>%1 的内容是 HTML：保存下来的是网页，而不是文件本身。</translation>
    </message>
    <message>
        <source>Open the file that the model itself was saved to.</source>
        <translation>请打开保存了模型本身的文件。</translation>
    </message>
    <message>
        <source>%1 is %2. Nothing suggests that it is damaged.</source>
        <translation>%1 的内容是：%2。没有迹象表明它已损坏。</translation>
    </message>
    <message>
        <source>Rename %1 to %2.</source>
        <translation>将 %1 重命名为 %2。</translation>
    </message>
    <message>
        <source>%1 is encoded as %2, which TensorFlow does not read. Nothing is lost.</source>
        <translation>%1 的编码为 %2，TensorFlow 无法读取。内容并未丢失。</translation>
    </message>
    <message>
        <source>Write %1 as plain UTF-8.</source>
        <translation>将 %1 写为纯 UTF-8 编码。</translation>
    </message>
    <message>
        <source>In %1, %2. The original bytes cannot be recovered.</source>
        <translation>在 %1 中，%2。原始字节已无法还原。</translation>
    </message>
    <message>
        <source>TensorFlow was given the wrong path</source>
        <translation>传给 TensorFlow 的路径有误</translation>
    </message>
    <message>
        <source>Open the folder that holds the model, or one of its files.</source>
        <translation>请打开存放模型的文件夹，或其中的某个文件。</translation>
    </message>
    <message>
        <source>The folder %1 holds no SavedModel, checkpoint or graph, and neither do the folders below it.</source>
        <translation>文件夹 %1 及其下级文件夹中都没有 SavedModel、检查点或计算图。</translation>
    </message>
    <message>
        <source>Savelens cannot read all of %1.</source>
        <translation>Savelens 无法完整读取 %1。</translation>
    </message>
    <message>
        <source>Nothing suggests that the file is damaged.</source>
        <translation>没有迹象表明文件已损坏。</translation>
    </message>
    <message>
        <source>%2 has %1 byte that is not UTF-8, at line %3, column %4.</source>
        <translation>%2 有 %1 个字节不是 UTF-8，位于第 %3 行第 %4 列。</translation>
    </message>
    <message>
        <source>Write those bytes of %1 as escapes. Every string keeps its bytes.</source>
        <translation>将 %1 中的这些字节写成转义序列。每个字符串的字节都保持不变。</translation>
    </message>
    <message>
        <source>Specify a SavedModel folder, a training folder, a checkpoint prefix, or any file of a model.</source>
        <translation>请给出 SavedModel 文件夹、训练文件夹、检查点前缀或模型的任一文件。</translation>
    </message>
    <message>
        <source>Copy or save the model again. Empty files come from a full disk, or from a program that exits before it closes the file.</source>
        <translation>请重新复制或保存模型。磁盘已满，或程序在关闭文件之前结束，都会留下空文件。</translation>
    </message>
    <message>
        <source>Download the raw file, not the page that shows it. A download script may have received a sign-in or confirmation page.</source>
        <translation>请下载原始文件，而不是显示它的页面。脚本收到的可能是登录页或确认页。</translation>
    </message>
    <message>
        <source>A file&apos;s name does not match its content</source>
        <translation>文件名与内容不符</translation>
    </message>
    <message>
        <source>Keep the names that TensorFlow writes. When you write a graph yourself, note that tf.io.write_graph writes text unless you pass as_text=False.</source>
        <translation>请保留 TensorFlow 生成的文件名。自行写入计算图时请注意：除非传入 as_text=False，否则 tf.io.write_graph 写入的是文本。</translation>
    </message>
    <message>
        <source>Nothing exists at “%1”, and no checkpoint has that prefix.</source>
        <translation>“%1”不存在，也没有以它为前缀的检查点。</translation>
    </message>
    <message>
        <source>The “checkpoint” file only points to the latest save. Copy the .index and .data files along with it.</source>
        <translation>“checkpoint”文件只记录最近一次保存的名称。请一并复制 .index 和 .data 文件。</translation>
    </message>
    <message>
        <source>The search below %1 stopped at its limit of %2 without finding a model.</source>
        <translation>在 %1 之下的搜索达到上限（%2）后停止，此前未找到模型。</translation>
    </message>
    <message>
        <source>%1 shrank or had a read error while it was being read.</source>
        <translation>%1 在读取过程中变小或出错。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>%1 are empty.</source>
        <translation>%1 均为空。</translation>
    </message>
    <message>
        <source>%1 is a small text pointer, not the real file of %2.</source>
        <translation>%1 只是几行占位文本，真正的文件大小为 %2。</translation>
    </message>
    <message>
        <source>%1 are small text pointers, not the real files of %2 in total.</source>
        <translation>%1 都只是几行占位文本，真正的文件共 %2。</translation>
    </message>
    <message>
        <source>The content of %1 does not match any model format that Savelens knows.</source>
        <translation>%1 的内容不属于 Savelens 已知的任何模型文件格式。</translation>
    </message>
    <message>
        <source>%1 is not a model file. It contains %2.</source>
        <translation>%1 不是模型文件，其内容是：%2。</translation>
    </message>
    <message>
        <source>%1 contains a SavedModel as text, which TensorFlow reads only under the name %2.</source>
        <translation>%1 是文本格式的 SavedModel，只有命名为 %2，TensorFlow 才会读取。</translation>
    </message>
    <message>
        <source>%1 contains a SavedModel in binary, which TensorFlow reads only under the name %2.</source>
        <translation>%1 是二进制格式的 SavedModel，只有命名为 %2，TensorFlow 才会读取。</translation>
    </message>
    <message>
        <source>%1 contains a graph as text, but its extension implies binary.</source>
        <translation>%1 是文本格式的计算图，文件名却表示二进制格式。</translation>
    </message>
    <message>
        <source>%1 contains a graph in binary, but its extension implies text.</source>
        <translation>%1 是二进制格式的计算图，文件名却表示文本格式。</translation>
    </message>
    <message>
        <source>%1 contains weights in the old layout, but its extension implies the new one. Keras loads it only if it is named %2.</source>
        <translation>%1 中的权重是旧布局，而扩展名表示的是新布局。只有命名为 %2 时 Keras 才会加载它。</translation>
    </message>
    <message>
        <source>Keras 3 requires that extension only when it saves. Renaming does not convert a file.</source>
        <translation>Keras 3 只在保存时要求该扩展名。重命名不会转换文件。</translation>
    </message>
    <message>
        <source>%1 is an HDF5 file. Keras 3 chooses the format by the extension alone, and reads it only if it is named %2.</source>
        <translation>%1 是 HDF5 文件。Keras 3 只依据扩展名判断格式，只有命名为 %2 才会读取。</translation>
    </message>
    <message>
        <source>%1 is a Keras zip archive. Keras 3 chooses the format by the extension alone, and reads it only if it is named %2.</source>
        <translation>%1 是 Keras 的 zip 文件。Keras 3 只依据扩展名判断格式，只有命名为 %2 才会读取。</translation>
    </message>
    <message>
        <source>Keep the extension that Keras gave the file, in lower case. Renaming does not convert it.</source>
        <translation>请保留 Keras 生成的小写扩展名。重命名不会转换格式。</translation>
    </message>
    <message>
        <source>Pass the folder that contains saved_model.pb, or a checkpoint&apos;s prefix: its path without .index or .data. Unpack an archive first.</source>
        <translation>请传入包含 saved_model.pb 的文件夹，或检查点前缀（即不带 .index 或 .data 的路径）。归档文件需先解包。</translation>
    </message>
    <message>
        <source>%2 has %1 bytes that are not UTF-8, for example at line %3, column %4.</source>
        <translation>%2 有 %1 个字节不是 UTF-8，例如第 %3 行第 %4 列。</translation>
    </message>
    <message>
        <source>Only comments are affected, but Python rejects the file.</source>
        <translation>只有注释受影响，但 Python 会拒绝该文件。</translation>
    </message>
    <message>
        <source>Python rejects the file, and the intended text cannot be determined from the bytes.</source>
        <translation>Python 会拒绝该文件，而且仅凭这些字节无法判断原意。</translation>
    </message>
    <message>
        <source>Correct the text at that position. If the whole file is in another encoding, convert it, for example with “iconv -f GBK -t UTF-8”.</source>
        <translation>请更正该处的文本。如果整个文件使用其他编码，请进行转换，例如使用“iconv -f GBK -t UTF-8”。</translation>
    </message>
    <message>
        <source>A text-mode transfer inserted a CR before every LF in %1. Savelens shows the content without them.</source>
        <translation>文本模式的传输在 %1 的每个 LF 前插入了 CR。Savelens 显示的是去除它们之后的内容。</translation>
    </message>
    <message>
        <source>Remove the inserted CR bytes from %1.</source>
        <translation>去除 %1 中被插入的 CR 字节。</translation>
    </message>
    <message>
        <source>%1 is a broken symbolic link.</source>
        <translation>%1 是一个失效的链接。</translation>
    </message>
    <message>
        <source>There is a similar name: “%1”.</source>
        <translation>有一个相似的名称：“%1”。</translation>
    </message>
    <message>
        <source>The two names look the same, but encode an accent differently (Unicode normalization), as happens after a copy from a Mac.</source>
        <translation>两个名称看起来相同，但重音符号的编码方式不同（Unicode 规范化），例如从 Mac 复制之后。</translation>
    </message>
    <message>
        <source>The two names differ only in letter case, which matters on Linux.</source>
        <translation>两个名称只有大小写不同，而 Linux 区分大小写。</translation>
    </message>
    <message>
        <source>%1 is the JSON that to_json() writes: the layers, and no weights.</source>
        <translation>%1 是 to_json() 写出的 JSON：只有层，没有权重。</translation>
    </message>
    <message>
        <source>Load it with model_from_json(), and then call load_weights().</source>
        <translation>请用 model_from_json() 加载，然后调用 load_weights()。</translation>
    </message>
    <message>
        <source>Savelens reads SavedModels, checkpoints, graphs and Keras files, also in pickles and archives. It reads the tensors of an .npz or a .safetensors file if you open that file itself. Open anything else with its own tools.</source>
        <translation>Savelens 可读取 SavedModel、检查点、图和 Keras 文件，包括位于 pickle 和压缩包中的。直接打开 .npz 或 .safetensors 文件时，也可读取其中的张量。其他格式请用其自带的工具打开。</translation>
    </message>
    <message>
        <source>%1 is %2. No loader of TensorFlow or Keras takes it.</source>
        <translation>%1 是%2。TensorFlow 和 Keras 的加载器都不接受它。</translation>
    </message>
    <message>
        <source>This is a set of tensors, and no model</source>
        <translation>这是一组张量，不是模型</translation>
    </message>
    <message>
        <source>Compare it with a model to see which variable each tensor is.</source>
        <translation>将它与模型比较，即可看出每个张量对应哪个变量。</translation>
    </message>
    <message>
        <source>A path is too long for Windows</source>
        <translation>路径对 Windows 来说太长</translation>
    </message>
    <message>
        <source>Move the model to a shorter path, or turn on the system&apos;s setting LongPathsEnabled.</source>
        <translation>请将模型移到更短的路径，或开启系统设置 LongPathsEnabled。</translation>
    </message>
    <message>
        <source>The full path of %1 has 260 characters or more, so Python and TensorFlow may not find it.</source>
        <translation>%1 的完整路径达到或超过 260 个字符，因此 Python 和 TensorFlow 可能找不到它。</translation>
    </message>
    <message>
        <source>%1 is a URL, and Savelens opens only URLs of the form gs://bucket/path or s3://bucket/path.</source>
        <translation>%1 是 URL，而 Savelens 只能打开 gs://bucket/path 或 s3://bucket/path 形式的 URL。</translation>
    </message>
</context>
<context>
    <name>findings</name>
    <message>
        <source>%1 tensor is lost: %2.</source>
        <translation>%1 个张量已丢失：%2。</translation>
    </message>
    <message>
        <source>%1 tensors are lost: %2.</source>
        <translation>%1 个张量已丢失：%2。</translation>
    </message>
    <message>
        <source>The earlier checkpoint %1 is here too.</source>
        <translation>此处还有较早的检查点 %1。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1 note</source>
        <translation>%1 条提示</translation>
    </message>
    <message>
        <source>%1 notes</source>
        <translation>%1 条提示</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 warning</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1 error</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>None is intact.</source>
        <translation>没有完好的张量。</translation>
    </message>
    <message>
        <source>%1 is intact: %2.</source>
        <translation>%1 个完好：%2。</translation>
    </message>
    <message>
        <source>%1 are intact: %2.</source>
        <translation>%1 个完好：%2。</translation>
    </message>
    <message>
        <source>Give the unnamed files a prefix, and write a “checkpoint” file that points to it.</source>
        <translation>为无名文件加上前缀，并写入指向该前缀的“checkpoint”文件。</translation>
    </message>
    <message>
        <source>Write a “checkpoint” file that points to “%1” by a relative path.</source>
        <translation>写入以相对路径指向“%1”的“checkpoint”文件。</translation>
    </message>
    <message>
        <source>This may not be the step that the old file pointed to, so the repair is opt-in. To use a different step, open that step.</source>
        <translation>这未必是原文件所指的训练步，因此由您决定。要选择其他训练步，请打开该训练步。</translation>
    </message>
    <message>
        <source>Show %1 ignored</source>
        <translation>显示已忽略的 %1 个</translation>
    </message>
    <message>
        <source>&amp;Ignore %1</source>
        <translation>忽略 %1(&amp;I)</translation>
    </message>
</context>
<context>
    <name>formats</name>
    <message>
        <source>the table has no checkpoint header</source>
        <translation>表中没有检查点头</translation>
    </message>
    <message>
        <source>other text, which begins with the field “%1”</source>
        <translation>以字段“%1”开头的其他文本</translation>
    </message>
    <message>
        <source>some other protobuf message</source>
        <translation>其他 protobuf 消息</translation>
    </message>
    <message>
        <source>a PyTorch file</source>
        <translation>PyTorch 文件</translation>
    </message>
    <message>
        <source>a TensorFlow Lite model</source>
        <translation>TensorFlow Lite 模型</translation>
    </message>
    <message>
        <source>a GGUF model</source>
        <translation>GGUF 模型</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>NumPy 数组</translation>
    </message>
    <message>
        <source>a chunked SavedModel (saved_model.cpb)</source>
        <translation>分块的 SavedModel（saved_model.cpb）</translation>
    </message>
    <message>
        <source>a safetensors file</source>
        <translation>safetensors 文件</translation>
    </message>
    <message>
        <source>an ONNX model</source>
        <translation>ONNX 模型</translation>
    </message>
    <message>
        <source>every byte that was not valid UTF-8 was replaced by the character U+FFFD</source>
        <translation>所有不是有效 UTF-8 的字节都被替换成了字符 U+FFFD</translation>
    </message>
    <message>
        <source>UTF-8 with a byte order mark</source>
        <translation>UTF-8（带 BOM）</translation>
    </message>
    <message>
        <source>a meta graph, as in a .meta file</source>
        <translation>元图（即 .meta 文件的内容）</translation>
    </message>
    <message>
        <source>a bare GraphDef, such as a frozen graph</source>
        <translation>单独的 GraphDef（如冻结图）</translation>
    </message>
    <message>
        <source>the list of tensors cannot be read</source>
        <translation>无法读取张量列表</translation>
    </message>
    <message>
        <source>a .keras file</source>
        <translation>.keras 文件</translation>
    </message>
    <message>
        <source>a zip archive</source>
        <translation>zip 归档文件</translation>
    </message>
    <message>
        <source>a tar archive</source>
        <translation>tar 归档文件</translation>
    </message>
    <message>
        <source>a pickle</source>
        <translation>pickle 文件</translation>
    </message>
    <message>
        <source>a compressed file</source>
        <translation>压缩文件</translation>
    </message>
    <message>
        <source>a pickled value</source>
        <translation>经 pickle 序列化的值</translation>
    </message>
    <message>
        <source>a pickled %1</source>
        <translation>经 pickle 序列化的 %1</translation>
    </message>
    <message>
        <source>%1, and loading it would import %2</source>
        <translation>%1，加载时会导入 %2</translation>
    </message>
    <message>
        <source>an archive of %1</source>
        <translation>归档文件，内含 %1</translation>
    </message>
    <message>
        <source>other data, compressed with %1</source>
        <translation>以 %1 压缩的其他数据</translation>
    </message>
    <message>
        <source>the packed data is damaged (%1)</source>
        <translation>打包的数据已损坏（%1）</translation>
    </message>
    <message>
        <source>some characters are not valid %1</source>
        <translation>某些字符不是有效的 %1</translation>
    </message>
    <message>
        <source>part of an Orbax checkpoint, as written by JAX and Keras 3</source>
        <translation>Orbax 检查点（由 JAX 和 Keras 3 写出）的一部分</translation>
    </message>
    <message>
        <source>its contents are incomplete. The missing size is not recorded</source>
        <translation>其内容不完整。文件未记录缺少多少</translation>
    </message>
    <message>
        <source>the graph itself is missing</source>
        <translation>缺少计算图本身</translation>
    </message>
    <message>
        <source>every LF follows a CR, and removing the CRs does not restore the file</source>
        <translation>每个 LF 前都有 CR，且去除它们也无法还原文件</translation>
    </message>
    <message>
        <source>an HDF5 file, as written by Keras</source>
        <translation>Keras 所写格式的 HDF5 文件</translation>
    </message>
    <message>
        <source>an archive whose files were all skipped</source>
        <translation>其中所有文件都被略过的归档</translation>
    </message>
    <message>
        <source>an archive with no regular files</source>
        <translation>不含普通文件的归档文件</translation>
    </message>
    <message>
        <source>the JSON of a Keras model</source>
        <translation>Keras 模型的 JSON</translation>
    </message>
    <message>
        <source>a TensorFlow.js model</source>
        <translation>TensorFlow.js 模型</translation>
    </message>
    <message>
        <source>a TensorBoard event log that has no graph</source>
        <translation>不含计算图的 TensorBoard 事件日志</translation>
    </message>
</context>
<context>
    <name>gpus</name>
    <message>
        <source>%1 (%2) cannot be used: %3.</source>
        <translation>无法使用 %1（%2）：%3。</translation>
    </message>
    <message>
        <source>This Savelens was built without CUDA.</source>
        <translation>此 Savelens 构建时未启用 CUDA。</translation>
    </message>
    <message>
        <source>This machine has no NVIDIA driver.</source>
        <translation>本机没有 NVIDIA 驱动程序。</translation>
    </message>
    <message>
        <source>The NVIDIA driver finds no device. CUDA_VISIBLE_DEVICES may be hiding it.</source>
        <translation>NVIDIA 驱动程序未找到设备。设备可能被 CUDA_VISIBLE_DEVICES 隐藏了。</translation>
    </message>
    <message>
        <source>The NVIDIA driver could not list the GPUs. %1</source>
        <translation>NVIDIA 驱动程序无法列出 GPU。%1</translation>
    </message>
    <message>
        <source>The target machine has no GPU.</source>
        <translation>目标机器没有 GPU。</translation>
    </message>
    <message>
        <source>There is no device cuda:%1. This machine has %2.</source>
        <translation>设备 cuda:%1 不存在。本机有 %2。</translation>
    </message>
    <message>
        <source>TensorFlow ignores %1 (%2), which has too few multiprocessors.</source>
        <translation>TensorFlow 会忽略 %1（%2），因为它的多处理器太少。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA %1, and this Savelens was built for CUDA %2.</source>
        <translation>NVIDIA 驱动程序太旧：它支持 CUDA %1，而此 Savelens 是针对 CUDA %2 构建的。</translation>
    </message>
    <message>
        <source>The target machine has %1, but this test has %2 available.</source>
        <translation>目标机器有 %1，而本次测试可用的有 %2。</translation>
    </message>
    <message>
        <source>The query was made by %1.</source>
        <translation>查询由 %1 执行。</translation>
    </message>
</context>
<context>
    <name>gradient</name>
    <message>
        <source>Pass weights as tf.Variable objects, so that they are stored once. For inference only, save with experimental_custom_gradients=False, or convert with with_gradient=False.</source>
        <translation>请以 tf.Variable 对象传入权重，这样只会存储一份。如果仅用于推理，请用 experimental_custom_gradients=False 保存，或用 with_gradient=False 转换。</translation>
    </message>
    <message>
        <source>A custom gradient was not saved</source>
        <translation>自定义梯度未保存</translation>
    </message>
    <message>
        <source>To train the loaded model, save with tf.saved_model.SaveOptions(experimental_custom_gradients=True). For inference, nothing has to change.</source>
        <translation>要训练加载后的模型，请用 tf.saved_model.SaveOptions(experimental_custom_gradients=True) 保存。用于推理则无需更改。</translation>
    </message>
    <message>
        <source>A gradient&apos;s function is not in the file</source>
        <translation>梯度函数不在文件中</translation>
    </message>
    <message>
        <source>A script that removes gradient functions must also clear the library&apos;s registered_gradients.</source>
        <translation>删除梯度函数的脚本必须同时清空函数库的 registered_gradients。</translation>
    </message>
    <message>
        <source>Strip %1 custom gradient, which saves %2.</source>
        <translation>移除 %1 个自定义梯度，可节省 %2。</translation>
    </message>
    <message>
        <source>Strip %1 custom gradients, which saves %2.</source>
        <translation>移除 %1 个自定义梯度，可节省 %2。</translation>
    </message>
    <message>
        <source>Custom gradients take up space in the file</source>
        <translation>自定义梯度占用了文件空间</translation>
    </message>
    <message>
        <source>The copy gives the same predictions, but cannot be trained through those functions.</source>
        <translation>副本的预测结果不变，但无法再通过这些梯度训练。</translation>
    </message>
    <message>
        <source>The function library registers %1 as a gradient, but has no such function.</source>
        <translation>函数库将 %1 注册为梯度，却没有该函数。</translation>
    </message>
    <message>
        <source>Gradient-only functions contain %1 of constants, which is %2% of %3. Weights that a function closes over are stored again in its gradient.</source>
        <translation>仅供梯度使用的函数含有 %1 的常量，占 %3 的 %2%。函数通过闭包捕获的权重会在其梯度中再存一份。</translation>
    </message>
    <message>
        <source>Gradient-only functions take up %1 of %2. This is harmless.</source>
        <translation>仅供梯度使用的函数在 %2 中占 %1，没有不良影响。</translation>
    </message>
    <message>
        <source>%1 has the custom gradient “%2”, which is not in the file. The model predicts correctly, but computing a gradient fails.</source>
        <translation>%1 带有自定义梯度“%2”，但文件中没有该梯度。模型能正确预测，但求梯度会失败。</translation>
    </message>
    <message>
        <source>A TensorFlow 1 graph cannot store a custom gradient. To compute new gradients, build the model from its code.</source>
        <translation>TensorFlow 1 计算图无法保存自定义梯度。要推导新的梯度，请用代码构建模型。</translation>
    </message>
</context>
<context>
    <name>gradients</name>
    <message>
        <source>Gradient %1</source>
        <translation>梯度 %1</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向节点</translation>
    </message>
    <message>
        <source>No node uses it.</source>
        <translation>没有节点使用它。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Custom gradients</source>
        <translation>自定义梯度</translation>
    </message>
    <message>
        <source>Exclusive size</source>
        <translation>独占大小</translation>
    </message>
    <message>
        <source>%1 smaller ones are listed in the tree.</source>
        <translation>目录树中还列有 %1 个较小的梯度。</translation>
    </message>
    <message>
        <source>The file has none. They come from tf.custom_gradient and jax2tf, and a SavedModel stores each one as a function.</source>
        <translation>文件中没有自定义梯度。它们由 tf.custom_gradient 和 jax2tf 生成，SavedModel 会将每个梯度保存为一个函数。</translation>
    </message>
    <message>
        <source>%1 saved. Gradient-only functions take up %2 of the graph&apos;s %3.</source>
        <translation>已保存 %1 个。计算图共 %3，仅供梯度使用的函数占 %2。</translation>
    </message>
</context>
<context>
    <name>graph</name>
    <message>
        <source>repeated</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>argument</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>calls %1</source>
        <translation>调用 %1</translation>
    </message>
    <message>
        <source>no weights</source>
        <translation>无权重</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>不超过 %1</translation>
    </message>
    <message>
        <source>no finding</source>
        <translation>无问题</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>有变化</translation>
    </message>
    <message>
        <source>only here</source>
        <translation>仅此处有</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>cannot be placed</source>
        <translation>无法放置</translation>
    </message>
    <message>
        <source>any device</source>
        <translation>任意设备</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>The graph calls Python code that was not saved</source>
        <translation>计算图调用了未保存的 Python 代码</translation>
    </message>
    <message>
        <source>The model loads, and fails when it is run.</source>
        <translation>模型可以加载，但运行时会失败。</translation>
    </message>
    <message>
        <source>No known output needs it, so this fails only if that part is run.</source>
        <translation>已知的输出都不需要它，因此只有运行到该部分才会失败。</translation>
    </message>
    <message>
        <source>That is in the function %1.</source>
        <translation>它位于函数 %1 中。</translation>
    </message>
    <message>
        <source>The graph uses ops that TensorFlow does not have</source>
        <translation>计算图使用了 TensorFlow 没有的算子</translation>
    </message>
    <message>
        <source>Load the library that defines them with tf.load_op_library before you load the model. TensorFlow Serving has to be built with it.</source>
        <translation>加载模型之前，请先用 tf.load_op_library 加载定义这些算子的库。TensorFlow Serving 则必须在构建时包含该库。</translation>
    </message>
    <message>
        <source>Load it in a TensorFlow as new as the one that wrote it, or export with strip_default_attrs=True. A tool&apos;s own attributes must start with an underscore.</source>
        <translation>请用不低于写入时版本的 TensorFlow 加载，或用 strip_default_attrs=True 导出。工具自定义的属性必须以下划线开头。</translation>
    </message>
    <message>
        <source>When you copy nodes into a new GraphDef, copy its “library” too.</source>
        <translation>将节点复制到新的 GraphDef 时，请一并复制“library”。</translation>
    </message>
    <message>
        <source>%1 calls %2, which is not in the graph&apos;s library.</source>
        <translation>%1 调用了 %2，但它不在计算图的函数库中。</translation>
    </message>
    <message>
        <source>TensorFlow %1 does not have %2.</source>
        <translation>TensorFlow %1 没有 %2。</translation>
    </message>
    <message>
        <source>TensorFlow %1 does.</source>
        <translation>TensorFlow %1 中则有。</translation>
    </message>
    <message>
        <source>Load the model in a TensorFlow that has them, or export it from the release that has to load it.</source>
        <translation>请用具有这些算子的 TensorFlow 加载模型，或用最终要加载它的版本导出。</translation>
    </message>
    <message>
        <source>In TensorFlow 1, use the contrib module once before loading, which registers its ops. For TensorFlow 2, build the model without them.</source>
        <translation>在 TensorFlow 1 中，请在加载前使用一次该 contrib 模块，以注册其算子。对于 TensorFlow 2，构建模型时请勿使用这些算子。</translation>
    </message>
    <message>
        <source>Run “import %1” before you load the model.</source>
        <translation>加载模型之前，请先运行“import %1”。</translation>
    </message>
    <message>
        <source>A node lacks an input</source>
        <translation>节点缺少输入</translation>
    </message>
    <message>
        <source>More than one node is called %1.</source>
        <translation>有多个节点名为 %1。</translation>
    </message>
    <message>
        <source>Freezing turned a variable into a constant while something still updates it. Freeze a graph that was built for inference, with is_training=False.</source>
        <translation>冻结把变量变成了常量，但仍有节点在更新它。请冻结以 is_training=False 构建的推理用计算图。</translation>
    </message>
    <message>
        <source>By op family</source>
        <translation>按算子类别</translation>
    </message>
    <message>
        <source>By bytes</source>
        <translation>按字节数</translation>
    </message>
    <message>
        <source>By finding</source>
        <translation>按诊断结果</translation>
    </message>
    <message>
        <source>Back (Alt+Left)</source>
        <translation>后退（Alt+Left）</translation>
    </message>
    <message>
        <source>Forward (Alt+Right)</source>
        <translation>前进（Alt+Right）</translation>
    </message>
    <message>
        <source>How the graph is drawn</source>
        <translation>计算图的绘制方式</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色方式</translation>
    </message>
    <message>
        <source>Signature, graph or function</source>
        <translation>签名、计算图或函数</translation>
    </message>
    <message>
        <source>Fold &amp;constants and variables</source>
        <translation>折叠常量和变量(&amp;C)</translation>
    </message>
    <message>
        <source>Stack &amp;repeated nodes</source>
        <translation>堆叠重复节点(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Group long lists of siblings</source>
        <translation>将大量同级节点分组(&amp;G)</translation>
    </message>
    <message>
        <source>By difference</source>
        <translation>按差异</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Raw graph</source>
        <translation>原始计算图</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大（+）</translation>
    </message>
    <message>
        <source>Zoom out (−)</source>
        <translation>缩小（−）</translation>
    </message>
    <message>
        <source>Fit the whole graph (0)</source>
        <translation>显示完整计算图（0）</translation>
    </message>
    <message>
        <source>There are no nodes here.</source>
        <translation>此处没有节点。</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>正在布局计算图…</translation>
    </message>
    <message>
        <source>The %1 longest edges are not drawn.</source>
        <translation>最长的 %1 条边未绘制。</translation>
    </message>
    <message>
        <source>Trace &amp;upstream</source>
        <translation>追踪上游(&amp;U)</translation>
    </message>
    <message>
        <source>Trace &amp;downstream</source>
        <translation>追踪下游(&amp;D)</translation>
    </message>
    <message>
        <source>Open all &amp;inside</source>
        <translation>展开内部全部内容(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Open all scopes</source>
        <translation>展开所有作用域(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fold all scopes</source>
        <translation>折叠所有作用域(&amp;F)</translation>
    </message>
    <message>
        <source>Export the &amp;picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Overview of the graph</source>
        <translation>计算图概览</translation>
    </message>
    <message>
        <source>%1 nodes are affected in total.</source>
        <translation>共涉及 %1 个节点。</translation>
    </message>
    <message>
        <source>Write that step with TensorFlow ops instead of tf.py_function or tf.numpy_function, or do it outside the model.</source>
        <translation>请用 TensorFlow 算子代替 tf.py_function 或 tf.numpy_function 实现该步骤，或将其移到模型之外。</translation>
    </message>
    <message>
        <source>The Python function behind %1 existed only in the process that built the graph.</source>
        <translation>%1 背后的 Python 函数只存在于构建该计算图的进程中。</translation>
    </message>
    <message>
        <source>Nodes have attributes that their op does not define</source>
        <translation>节点带有其算子没有的属性</translation>
    </message>
    <message>
        <source>A called function is not in the file</source>
        <translation>被调用的函数不在文件中</translation>
    </message>
    <message>
        <source>Drop %1 attribute, which has its default value.</source>
        <translation>删除 %1 个取默认值的属性。</translation>
    </message>
    <message>
        <source>Drop %1 attributes, which have their default values.</source>
        <translation>删除 %1 个取默认值的属性。</translation>
    </message>
    <message>
        <source>%1 has the attribute “%2”, which %3 lacks in TensorFlow %4. That release rejects the graph.</source>
        <translation>%1 带有属性“%2”，而 TensorFlow %4 中的 %3 没有该属性。该版本会拒绝此计算图。</translation>
    </message>
    <message>
        <source>%1 has the attribute “%2”, which %3 lacks in TensorFlow %4. That release ignores it, but older ones reject the graph.</source>
        <translation>%1 带有属性“%2”，而 TensorFlow %4 中的 %3 没有该属性。该版本会忽略它，更早的版本则会拒绝此计算图。</translation>
    </message>
    <message>
        <source>This requires a custom op library, or a newer TensorFlow than Savelens knows.</source>
        <translation>这需要自定义库，或比 Savelens 已知版本更新的 TensorFlow。</translation>
    </message>
    <message>
        <source>This requires tf.contrib, which only TensorFlow 1 has.</source>
        <translation>这需要 tf.contrib，只有 TensorFlow 1 才有。</translation>
    </message>
    <message>
        <source>This requires the package %1.</source>
        <translation>这需要 %1 包。</translation>
    </message>
    <message>
        <source>The object graph lists %1, but the graph&apos;s function library has no such function.</source>
        <translation>对象图列出了 %1，但计算图的函数库中没有该函数。</translation>
    </message>
    <message>
        <source>Export the graph again. A script that edits a graph must keep node names and inputs consistent; extract_sub_graph prunes a graph safely.</source>
        <translation>请重新导出计算图。编辑计算图的脚本必须保持名称与输入一致；extract_sub_graph 可以安全地裁剪计算图。</translation>
    </message>
    <message>
        <source>Two nodes have the same name</source>
        <translation>两个节点同名</translation>
    </message>
    <message>
        <source>When you merge graphs, import each under its own prefix with tf.import_graph_def(name=…).</source>
        <translation>合并计算图时，请用 tf.import_graph_def(name=…) 将每个计算图导入到各自的前缀下。</translation>
    </message>
    <message>
        <source>The graph has a cycle outside a while loop</source>
        <translation>计算图中有不属于循环结构的环</translation>
    </message>
    <message>
        <source>A node&apos;s input has the wrong type</source>
        <translation>节点收到的类型与要求的不同</translation>
    </message>
    <message>
        <source>When you change a node&apos;s type, change its consumers too, or insert a Cast between them.</source>
        <translation>更改节点的类型时，请同时更改使用它的节点，或在两者之间插入 Cast。</translation>
    </message>
    <message>
        <source>%1 has the input %2, but no node has that name.</source>
        <translation>%1 以 %2 为输入，但没有该名称的节点。</translation>
    </message>
    <message>
        <source>%1 has the input %2, but that node has no such output.</source>
        <translation>%1 以 %2 为输入，但该节点没有这个输出。</translation>
    </message>
    <message>
        <source>%1 (%2) needs a variable, but %3 is a constant.</source>
        <translation>%1（%2）需要变量，而 %3 是常量。</translation>
    </message>
    <message>
        <source>%1 expects %2 as input %3, but %4 produces %5.</source>
        <translation>%1 的输入 %3 要求 %2，而 %4 给出的是 %5。</translation>
    </message>
    <message>
        <source>The number of inputs of %1 is %2, but %3 expects %4.</source>
        <translation>%1 有 %2 个输入，而 %3 要求 %4 个。</translation>
    </message>
    <message>
        <source>These nodes depend on each other: %1. Only a while loop may do that, through NextIteration.</source>
        <translation>这些节点互相等待：%1。只有 while 循环可以通过 NextIteration 这样做。</translation>
    </message>
    <message>
        <source>values differ</source>
        <translation>值不同</translation>
    </message>
    <message>
        <source>stored values</source>
        <translation>存储的值</translation>
    </message>
    <message>
        <source>input/output</source>
        <translation>输入输出</translation>
    </message>
    <message>
        <source>Scopes that contain the selection</source>
        <translation>所选内容所在的作用域</translation>
    </message>
    <message>
        <source>By requested device</source>
        <translation>按请求的设备</translation>
    </message>
    <message>
        <source>By assigned device</source>
        <translation>按分配的设备</translation>
    </message>
    <message>
        <source>Hide &amp;savers and initializers</source>
        <translation>隐藏 Saver 和初始化器(&amp;S)</translation>
    </message>
    <message>
        <source>%1 node hidden</source>
        <translation>已隐藏 %1 个节点</translation>
    </message>
    <message>
        <source>%1 nodes hidden</source>
        <translation>已隐藏 %1 个节点</translation>
    </message>
    <message>
        <source>The picture is too large to be legible as a PNG. Export it as SVG, or fold some scopes.</source>
        <translation>图片太大，存为 PNG 将无法看清。请导出为 SVG，或折叠部分作用域。</translation>
    </message>
    <message>
        <source>Nodes lack attributes that have no default</source>
        <translation>节点缺少没有默认值的属性</translation>
    </message>
    <message>
        <source>A script that adds a node must set its attributes too, such as node.attr[&quot;T&quot;].type.</source>
        <translation>添加节点的脚本也必须设置其属性，例如 node.attr[&quot;T&quot;].type。</translation>
    </message>
    <message>
        <source>A collection names a node that is not in the graph</source>
        <translation>集合列出了计算图中不存在的节点</translation>
    </message>
    <message>
        <source>Keep Python objects out of the graph&apos;s collections, or export with a collection_list that omits them. A script that removes nodes must remove their entries too.</source>
        <translation>不要把 Python 对象放入计算图的集合，或在导出时用 collection_list 将其排除。删除节点的脚本也必须删除相应的条目。</translation>
    </message>
    <message>
        <source>The graph has variables, but not their values</source>
        <translation>计算图含有变量，但没有变量的值</translation>
    </message>
    <message>
        <source>write_graph saves no weights. Save them with a Saver, or freeze the graph with convert_variables_to_constants before you write it.</source>
        <translation>write_graph 不保存权重。请用 Saver 保存，或在写出前用 convert_variables_to_constants 冻结计算图。</translation>
    </message>
    <message>
        <source>Set %1 attribute to the type of its node&apos;s input.</source>
        <translation>将 %1 个属性设为其节点输入的类型。</translation>
    </message>
    <message>
        <source>Set %1 attributes to the types of their nodes&apos; inputs.</source>
        <translation>将 %1 个属性设为各自节点输入的类型。</translation>
    </message>
    <message>
        <source>%1 lacks the attribute “%2”, which %3 requires in TensorFlow %4.</source>
        <translation>%1 缺少属性“%2”，而 TensorFlow %4 中的 %3 需要该属性。</translation>
    </message>
    <message>
        <source>Listed in the collection %1, but not in the graph: %2. Python&apos;s importer looks up every entry.</source>
        <translation>列在集合 %1 中，但不在计算图中：%2。Python 的导入器会查找每个条目。</translation>
    </message>
    <message>
        <source>Drop %1 entry from its collection.</source>
        <translation>从集合中删除 %1 个条目。</translation>
    </message>
    <message>
        <source>Drop %1 entries from their collections.</source>
        <translation>从各集合中删除 %1 个条目。</translation>
    </message>
    <message>
        <source>The graph has %1 variable, whose value a GraphDef does not hold: %2.</source>
        <translation>计算图有 %1 个变量，而 GraphDef 不保存其值：%2。</translation>
    </message>
    <message>
        <source>The graph has %1 variables, whose values a GraphDef does not hold: %2.</source>
        <translation>计算图有 %1 个变量，而 GraphDef 不保存它们的值：%2。</translation>
    </message>
    <message>
        <source>The checkpoint %1 lies beside it. Open that to see the values.</source>
        <translation>旁边有检查点 %1。打开它即可查看这些值。</translation>
    </message>
    <message>
        <source>Ops with their channels first are placed on a CPU</source>
        <translation>通道在前的算子被放置在 CPU 上</translation>
    </message>
    <message>
        <source>Export the model with data_format=&quot;channels_last&quot;, which takes the same weights, or run it on a GPU.</source>
        <translation>请用 data_format=&quot;channels_last&quot; 导出模型（权重不变），或在 GPU 上运行。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s own CPU kernels for %1 take only channels last: %2. So this fails when it runs, unless oneDNN takes these ops over, as it mostly does on recent x86 processors.</source>
        <translation>TensorFlow 自带的 %1 CPU 内核只接受通道在后：%2。因此运行时会失败，除非这些算子由 oneDNN 接管（在较新的 x86 处理器上通常如此）。</translation>
    </message>
    <message>
        <source>loop × %1</source>
        <translation>循环 × %1</translation>
    </message>
    <message>
        <source>loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>each step</source>
        <translation>每一步</translation>
    </message>
    <message>
        <source>all steps</source>
        <translation>所有步</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>no multiply-adds</source>
        <translation>无乘加运算</translation>
    </message>
    <message>
        <source>no values</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Inputs: %1  ·  Outputs: %2  ·  Nodes that stay: %3</source>
        <translation>输入：%1  ·  输出：%2  ·  保留的节点：%3</translation>
    </message>
    <message>
        <source>By multiply-adds</source>
        <translation>按乘加次数</translation>
    </message>
    <message>
        <source>By activation size</source>
        <translation>按激活大小</translation>
    </message>
    <message>
        <source>Show the forward node</source>
        <translation>显示前向节点</translation>
    </message>
    <message>
        <source>Hide the &amp;backward pass and the optimizer</source>
        <translation>隐藏反向传播和优化器(&amp;B)</translation>
    </message>
    <message>
        <source>Fold boo&amp;kkeeping</source>
        <translation>折叠辅助节点(&amp;K)</translation>
    </message>
    <message>
        <source>Open &amp;loops and branches in place</source>
        <translation>就地展开循环和分支(&amp;L)</translation>
    </message>
    <message>
        <source>Show its custom gradient (G)</source>
        <translation>显示其自定义梯度 (G)</translation>
    </message>
    <message>
        <source>%1 nodes hidden, %2 of them with a finding</source>
        <translation>已隐藏 %1 个节点，其中 %2 个有问题</translation>
    </message>
    <message>
        <source>Mark as i&amp;nput</source>
        <translation>标记为输入(&amp;N)</translation>
    </message>
    <message>
        <source>Mark as ou&amp;tput</source>
        <translation>标记为输出(&amp;T)</translation>
    </message>
    <message>
        <source>Show its custom &amp;gradient</source>
        <translation>显示其自定义梯度(&amp;G)</translation>
    </message>
</context>
<context>
    <name>keras</name>
    <message>
        <source>its header records %1 bytes, so %2 are missing</source>
        <translation>文件头记录的大小为 %1 字节，因此缺少 %2 字节</translation>
    </message>
    <message>
        <source>libhdf5 finds the structure damaged (%1)</source>
        <translation>libhdf5 发现结构已损坏（%1）</translation>
    </message>
    <message>
        <source>the structure is so damaged that libhdf5 does not finish reading it</source>
        <translation>结构严重损坏，libhdf5 无法完成读取</translation>
    </message>
    <message>
        <source>the structure is so damaged that libhdf5 crashes on it</source>
        <translation>结构严重损坏，导致 libhdf5 崩溃</translation>
    </message>
    <message>
        <source>there is no config.json</source>
        <translation>没有 config.json</translation>
    </message>
    <message>
        <source>there is no weight_map that names the shards</source>
        <translation>没有列出分片的 weight_map</translation>
    </message>
    <message>
        <source>this shard is missing</source>
        <translation>此分片缺失</translation>
    </message>
    <message>
        <source>HDF5 with no data in it</source>
        <translation>不含数据的 HDF5</translation>
    </message>
    <message>
        <source>HDF5 data that Keras did not write: %1</source>
        <translation>并非由 Keras 写入的 HDF5 数据（%1）</translation>
    </message>
    <message>
        <source>A Lambda layer holds Python bytecode</source>
        <translation>Lambda 层包含 Python 字节码</translation>
    </message>
    <message>
        <source>Replace it with a subclass of Layer. To use this file in another Python, build the model in code and call load_weights().</source>
        <translation>请改用 Layer 的子类。要在其他版本的 Python 中使用此文件，请用代码构建模型并调用 load_weights()。</translation>
    </message>
    <message>
        <source>The model needs classes or functions that Keras lacks</source>
        <translation>模型需要 Keras 没有的类或函数</translation>
    </message>
    <message>
        <source>Build the model in code and call load_weights(). To keep both in one file, use model.save().</source>
        <translation>请用代码构建模型并调用 load_weights()。要将两者存入同一文件，请使用 model.save()。</translation>
    </message>
    <message>
        <source>The code of %1 loads only in the version of Python that saved it, and Keras 3 runs it only with safe_mode=False. Savelens has not run it.</source>
        <translation>%1 的代码只能在保存时所用的 Python 版本中加载，且 Keras 3 仅在 safe_mode=False 时才会运行它。Savelens 未运行该代码。</translation>
    </message>
    <message>
        <source>The model was compiled with %1, whose code is not in the file.</source>
        <translation>模型编译时使用了 %1，但文件中没有其代码。</translation>
    </message>
    <message>
        <source>The model uses %1, whose code is not in the file.</source>
        <translation>模型使用了 %1，但文件中没有其代码。</translation>
    </message>
    <message>
        <source>Load it in Keras 2.11 with keras.saving.experimental.saving_lib.load_model(), and save it as .h5.</source>
        <translation>请在 Keras 2.11 中用 keras.saving.experimental.saving_lib.load_model() 加载，再保存为 .h5。</translation>
    </message>
    <message>
        <source>Its values are compressed by a filter plugin, which Savelens never loads. Keras needs the package hdf5plugin for it.</source>
        <translation>其值由过滤器插件压缩，而 Savelens 从不加载插件。Keras 需要 hdf5plugin 包才能读取。</translation>
    </message>
    <message>
        <source>%1 is needed to read HDF5.</source>
        <translation>读取 HDF5 需要 %1。</translation>
    </message>
    <message>
        <source>the model&apos;s config is not the JSON that Keras writes</source>
        <translation>模型的配置不是 Keras 写出的 JSON</translation>
    </message>
    <message>
        <source>Keras cannot read its own bfloat16 weights from this file</source>
        <translation>Keras 无法从此文件读取自己写出的 bfloat16 权重</translation>
    </message>
    <message>
        <source>Load it with Keras %1, which wrote it.</source>
        <translation>请用写出它的 Keras %1 加载。</translation>
    </message>
    <message>
        <source>%1 is one shard of a model that Transformers saved.</source>
        <translation>%1 是 Transformers 所保存模型的一个分片。</translation>
    </message>
    <message>
        <source>%1 was written by save_weights(), so load_model() cannot use it.</source>
        <translation>%1 由 save_weights() 写出，因此 load_model() 无法使用它。</translation>
    </message>
    <message>
        <source>Pass them to load_model() as custom_objects, or import the code that registers them. If only training needs them, compile=False is enough.</source>
        <translation>请通过 custom_objects 将它们传给 load_model()，或导入注册它们的代码。如果只有训练才需要它们，使用 compile=False 即可。</translation>
    </message>
    <message>
        <source>The file is for a different Keras release</source>
        <translation>文件适用于其他版本的 Keras</translation>
    </message>
    <message>
        <source>Load it with Keras 2, which is the package tf_keras. TensorFlow has shipped with Keras 3 since 2.16.</source>
        <translation>请用 Keras 2（即 tf_keras 包）加载。TensorFlow 自 2.16 起自带的是 Keras 3。</translation>
    </message>
    <message>
        <source>The file contains only weights, not a model</source>
        <translation>文件只有权重，没有模型</translation>
    </message>
    <message>
        <source>Weights are HDF5 links, not values</source>
        <translation>权重是 HDF5 链接，而不是值</translation>
    </message>
    <message>
        <source>Keras never writes links, so check where the file came from. An external link makes the loader read another file on your machine.</source>
        <translation>Keras 不会写出链接，请确认文件的来源。外部链接会让加载器读取您机器上的其他文件。</translation>
    </message>
    <message>
        <source>Save as .keras with Keras 3. To recover these values, extract them and pass them to set_weights().</source>
        <translation>请用 Keras 3 保存为 .keras。要挽救这些值，请将其提取出来并传给 set_weights()。</translation>
    </message>
    <message>
        <source>Pass compile=False to load_model(), and recompile the model if you want to train it.</source>
        <translation>请向 load_model() 传入 compile=False；如需训练，再重新编译。</translation>
    </message>
    <message>
        <source>Instead of values, %1 contains links, which neither Keras nor Savelens follows: %2.</source>
        <translation>%1 中本应是值的位置却是链接，Keras 和 Savelens 都不会跟随：%2。</translation>
    </message>
    <message>
        <source>HDF5 has no bfloat16 type, so the loader for this format sees only opaque bytes in %1. No values are lost.</source>
        <translation>HDF5 没有 bfloat16，因此该格式的加载器在 %1 中只能看到不透明的字节。没有值丢失。</translation>
    </message>
    <message>
        <source>Pass the folder that contains all the shards to from_pretrained().</source>
        <translation>请把包含全部分片的文件夹传给 from_pretrained()。</translation>
    </message>
    <message>
        <source>the cut is inside its header</source>
        <translation>该位置还在文件头之内</translation>
    </message>
    <message>
        <source>%1 is truncated</source>
        <translation>%1 被截断</translation>
    </message>
    <message>
        <source>model.weights.h5 is missing or is not an HDF5 file</source>
        <translation>没有 HDF5 格式的 model.weights.h5</translation>
    </message>
    <message>
        <source>the layer %1 is listed but missing</source>
        <translation>层 %1 已列出，但不存在</translation>
    </message>
    <message>
        <source>this shard list is missing</source>
        <translation>缺少此分片列表</translation>
    </message>
    <message>
        <source>the weight %1 is listed but missing</source>
        <translation>权重 %1 已列出，但不存在</translation>
    </message>
    <message>
        <source>The weights are not those that the config needs</source>
        <translation>权重与配置所需的不符</translation>
    </message>
    <message>
        <source>Save the model again, and give each of its weights a name of its own. If the config and the weights are two files, check that they belong together.</source>
        <translation>请重新保存模型，并为每个权重取不同的名称。如果配置和权重是两个文件，请确认它们是否配套。</translation>
    </message>
    <message>
        <source>Keras cannot rebuild the layers of this SavedModel</source>
        <translation>Keras 无法重建此 SavedModel 的层</translation>
    </message>
    <message>
        <source>tf.saved_model.load() does not need them. For load_model(), copy the folder again, or save with model.save().</source>
        <translation>tf.saved_model.load() 不需要它们。若要使用 load_model()，请重新复制文件夹，或用 model.save() 保存。</translation>
    </message>
    <message>
        <source>The config contradicts itself</source>
        <translation>配置自相矛盾</translation>
    </message>
    <message>
        <source>Build the model in code and call load_weights(). Then save it again.</source>
        <translation>请在代码中构建模型并调用 load_weights()，然后重新保存。</translation>
    </message>
    <message>
        <source>That release of Keras misreads a sound file</source>
        <translation>该版本的 Keras 误读了完好的文件</translation>
    </message>
    <message>
        <source>Upgrade Keras. The newest release loads such a file as it is.</source>
        <translation>请升级 Keras。最新版本可以直接加载这样的文件。</translation>
    </message>
    <message>
        <source>It does not load a SavedModel.</source>
        <translation>它不加载 SavedModel。</translation>
    </message>
    <message>
        <source>Keras %1 will train this model differently</source>
        <translation>Keras %1 训练此模型的方式会不同</translation>
    </message>
    <message>
        <source>Keras %1 will load this model only with compile=False</source>
        <translation>Keras %1 只有在 compile=False 时才能加载此模型</translation>
    </message>
    <message>
        <source>Keras %1 will load this model, but compute different outputs</source>
        <translation>Keras %1 能加载此模型，但会算出不同的输出</translation>
    </message>
    <message>
        <source>This model will not work in Keras %1</source>
        <translation>此模型无法在 Keras %1 中使用</translation>
    </message>
    <message>
        <source>Load it with tf.saved_model.load(), or wrap it in keras.layers.TFSMLayer.</source>
        <translation>请用 tf.saved_model.load() 加载，或用 keras.layers.TFSMLayer 包装。</translation>
    </message>
    <message>
        <source>Save it as .keras, and not as .h5.</source>
        <translation>请保存为 .keras，而不是 .h5。</translation>
    </message>
    <message>
        <source>The reader is %1.</source>
        <translation>读取方是 %1。</translation>
    </message>
    <message>
        <source>Keras %2 wrote it, and the reader is %1.</source>
        <translation>它由 Keras %2 写出，读取方是 %1。</translation>
    </message>
    <message>
        <source>The config refers to a call of %1 that it does not have.</source>
        <translation>配置引用了 %1 的一次调用，但其中并没有该调用。</translation>
    </message>
    <message>
        <source>Some weights are scaled, so that the outputs stay the same.</source>
        <translation>部分权重会被缩放，以保持输出不变。</translation>
    </message>
    <message>
        <source>The weights are kept bit for bit.</source>
        <translation>权重逐位保持不变。</translation>
    </message>
    <message>
        <source>Keras %1 would load a copy but compute different outputs, so none is made for it.</source>
        <translation>Keras %1 能加载副本，但会算出不同的输出，因此不为它生成副本。</translation>
    </message>
    <message>
        <source>Keras 3 loads no SavedModel: for that, use “convert --to keras”, or name a Keras.</source>
        <translation>Keras 3 不加载 SavedModel：为此请使用“convert --to keras”，或指定一个 Keras 版本。</translation>
    </message>
    <message>
        <source>It cannot be migrated.</source>
        <translation>它无法迁移。</translation>
    </message>
    <message>
        <source>Take the model out of the pickle.</source>
        <translation>从 pickle 中取出模型。</translation>
    </message>
    <message>
        <source>Two layers are called %1.</source>
        <translation>有两个层都叫 %1。</translation>
    </message>
    <message>
        <source>The input of %1 depends on its own output.</source>
        <translation>%1 的输入依赖于它自己的输出。</translation>
    </message>
    <message>
        <source>A call of %1 lacks an input.</source>
        <translation>%1 的一次调用缺少输入。</translation>
    </message>
    <message>
        <source>The config refers to %1, which it does not have.</source>
        <translation>配置引用了 %1，但其中并没有它。</translation>
    </message>
    <message>
        <source>%1 lacks its inputs or its outputs.</source>
        <translation>%1 缺少输入或输出。</translation>
    </message>
    <message>
        <source>The outputs need %1, which is no input of the model.</source>
        <translation>输出需要 %1，但它不是模型的输入。</translation>
    </message>
    <message>
        <source>There are %1 more such faults.</source>
        <translation>此类问题还有 %1 个。</translation>
    </message>
    <message>
        <source>At a padded step, %1 gives zeros, where it repeated its last output.</source>
        <translation>在填充的时间步上，%1 给出零，而原先会重复上一个输出。</translation>
    </message>
    <message>
        <source>%1 is a KerasLayer of TensorFlow Hub, which is a layer of Keras 2 alone.</source>
        <translation>%1 是 TensorFlow Hub 的 KerasLayer，它只是 Keras 2 的层。</translation>
    </message>
    <message>
        <source>At inference, only one of the two releases resizes the image in %1.</source>
        <translation>推理时，两个版本中只有一个会在 %1 中缩放图像。</translation>
    </message>
    <message>
        <source>Two weights of %1 have the same name, so the file holds only one of them.</source>
        <translation>%1 的两个权重同名，因此文件只保存了其中一个。</translation>
    </message>
    <message>
        <source>The file does not tell which weights of %1 belong to which layer.</source>
        <translation>文件没有说明 %1 的哪些权重属于哪个层。</translation>
    </message>
    <message>
        <source>The config of %1 needs %2 weights, and the file has %3.</source>
        <translation>%1 的配置需要 %2 个权重，而文件中有 %3 个。</translation>
    </message>
    <message>
        <source>%1 has layers within it, and an .h5 does not record the attributes that hold them.</source>
        <translation>%1 内部含有层，而 .h5 不记录持有这些层的属性。</translation>
    </message>
    <message>
        <source>The file has weights for %1, which the config lacks.</source>
        <translation>文件中有 %1 的权重，但配置中没有它。</translation>
    </message>
    <message>
        <source>%1 lacks its %2.</source>
        <translation>%1 缺少 %2。</translation>
    </message>
    <message>
        <source>The %2 of %1 is %3, and its config needs %4.</source>
        <translation>%1 的 %2 为 %3，而其配置需要 %4。</translation>
    </message>
    <message>
        <source>the shard %1 is missing</source>
        <translation>缺少分片 %1</translation>
    </message>
    <message>
        <source>The model has weights of its own, outside its layers.</source>
        <translation>模型在各层之外还有自己的权重。</translation>
    </message>
    <message>
        <source>%1 holds something other than plain arrays.</source>
        <translation>%1 含有普通数组以外的内容。</translation>
    </message>
    <message>
        <source>A layer of the config has no class.</source>
        <translation>配置中有一个层没有类。</translation>
    </message>
    <message>
        <source>%1 has no list of layers.</source>
        <translation>%1 没有层列表。</translation>
    </message>
    <message>
        <source>%1 lacks the layer that it wraps.</source>
        <translation>%1 缺少它所包装的层。</translation>
    </message>
    <message>
        <source>%1 was saved without a config.</source>
        <translation>%1 保存时没有配置。</translation>
    </message>
    <message>
        <source>Keras saved this model, but %1 is missing.</source>
        <translation>此模型由 Keras 保存，但缺少 %1。</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged.</source>
        <translation>%1 被截断或已损坏。</translation>
    </message>
    <message>
        <source>Its metadata has more than %1.</source>
        <translation>其元数据超过了 %1。</translation>
    </message>
    <message>
        <source>It does not accept %2 in the config of %1.</source>
        <translation>它不接受 %1 配置中的 %2。</translation>
    </message>
    <message>
        <source>It lacks %2, used in %1.</source>
        <translation>它没有 %1 所用的 %2。</translation>
    </message>
    <message>
        <source>It does not find %2, the saved class of %1.</source>
        <translation>它找不到 %2，即 %1 所保存的类。</translation>
    </message>
    <message>
        <source>It misreads %2 in the config of %1.</source>
        <translation>它会误读 %1 配置中的 %2。</translation>
    </message>
    <message>
        <source>It does not read the format of that release.</source>
        <translation>它不读取该版本的格式。</translation>
    </message>
    <message>
        <source>It does not find weights that were named with backslashes on Windows.</source>
        <translation>它找不到在 Windows 上以反斜杠命名的权重。</translation>
    </message>
    <message>
        <source>It does not find weights where Keras 2.13 and 2.14 put them.</source>
        <translation>它找不到 Keras 2.13 和 2.14 存放权重的位置。</translation>
    </message>
    <message>
        <source>It does not read weights from %2.</source>
        <translation>它不从 %2 读取权重。</translation>
    </message>
    <message>
        <source>It does not accept a “/” in the name of %1.</source>
        <translation>它不接受 %1 名称中的“/”。</translation>
    </message>
    <message>
        <source>It cannot rebuild %1 from the SavedModel.</source>
        <translation>它无法从 SavedModel 重建 %1。</translation>
    </message>
    <message>
        <source>It cannot read an operation, such as %1, from an .h5.</source>
        <translation>它无法从 .h5 读取 %1 这样的运算。</translation>
    </message>
    <message>
        <source>It cannot locate the class of %1, for which no module is saved.</source>
        <translation>它找不到 %1 的类，因为没有保存其模块。</translation>
    </message>
    <message>
        <source>It needs the setting %2, which is not saved for %1.</source>
        <translation>它需要设置 %2，但 %1 没有保存该设置。</translation>
    </message>
    <message>
        <source>It has no %2.</source>
        <translation>它没有 %2。</translation>
    </message>
    <message>
        <source>It does not accept %2 in the compile settings.</source>
        <translation>它不接受编译设置中的 %2。</translation>
    </message>
    <message>
        <source>hard_sigmoid, in %1, has a slope of 1/5 in Keras 2 and of 1/6 in Keras 3.</source>
        <translation>%1 中的 hard_sigmoid 在 Keras 2 中斜率为 1/5，在 Keras 3 中为 1/6。</translation>
    </message>
    <message>
        <source>It loads the mean and the variance of %1 from an .h5, and does not use them.</source>
        <translation>它从 .h5 加载 %1 的均值和方差，却不使用它们。</translation>
    </message>
    <message>
        <source>At inference, only one of the two releases obeys the training=True that is saved for %1.</source>
        <translation>推理时，两个版本中只有一个会遵从为 %1 保存的 training=True。</translation>
    </message>
    <message>
        <source>It obeys the training=False that is saved for %1, even in fit().</source>
        <translation>它会遵从为 %1 保存的 training=False，即使在 fit() 中也是如此。</translation>
    </message>
    <message>
        <source>It does not accept an initial state among the inputs of %1.</source>
        <translation>它不接受 %1 的输入中带有初始状态。</translation>
    </message>
    <message>
        <source>It cannot read the arguments with which Keras 2 saved the call of %1.</source>
        <translation>它无法读取 Keras 2 保存 %1 的调用时所用的参数。</translation>
    </message>
    <message>
        <source>It counts the calls of the nested model %1 differently.</source>
        <translation>它对嵌套模型 %1 的调用采用不同的计数方式。</translation>
    </message>
    <message>
        <source>It does not accept the argument %2 in the call of %1.</source>
        <translation>它不接受 %1 调用中的参数 %2。</translation>
    </message>
    <message>
        <source>It cannot build %1, which is saved without the shape of its input.</source>
        <translation>它无法构建 %1，因为保存时没有其输入形状。</translation>
    </message>
    <message>
        <source>It cannot read %1, which is saved as a bare list.</source>
        <translation>它无法读取 %1，因为它被保存成了单纯的列表。</translation>
    </message>
    <message>
        <source>It adds an axis to the input of %1, which is saved without an InputLayer.</source>
        <translation>%1 保存时没有 InputLayer，它会给其输入多加一个轴。</translation>
    </message>
    <message>
        <source>It takes the output of the nested model %1 for a list.</source>
        <translation>它把嵌套模型 %1 的输出当成列表。</translation>
    </message>
    <message>
        <source>It passes masks on differently, which changes how padded steps count in %1.</source>
        <translation>它传递掩码的方式不同，从而改变了 %1 对填充时间步的处理。</translation>
    </message>
    <message>
        <source>It expects the weights of %1 in another order, since some of them are frozen.</source>
        <translation>由于部分权重被冻结，它期望 %1 的权重按另一种顺序排列。</translation>
    </message>
    <message>
        <source>%1 belongs to no layer that the tables know.</source>
        <translation>%1 不属于表中已知的任何层。</translation>
    </message>
    <message>
        <source>%1 is a subclassed model, whose layers only its code describes.</source>
        <translation>%1 是子类化模型，其各层只由它的代码描述。</translation>
    </message>
    <message>
        <source>It interpolates between other points in %1 than standalone Keras did.</source>
        <translation>它在 %1 中插值所用的点与独立版 Keras 不同。</translation>
    </message>
    <message>
        <source>%1 is a subclassed model, whose weights Keras 2 and Keras 3 look for in different places.</source>
        <translation>%1 是子类化模型，Keras 2 和 Keras 3 在不同的位置查找其权重。</translation>
    </message>
    <message>
        <source>%1 has no weights, and its config does not tell the variables of %2. Save the model as a .keras file, and match to that.</source>
        <translation>%1 没有权重，其配置也无法说明 %2 的变量。请将模型保存为 .keras 文件，再与之匹配。</translation>
    </message>
    <message>
        <source>The weights of %1 are compressed or in another byte order, so they cannot be replaced. Save it with Keras itself.</source>
        <translation>%1 的权重经过压缩或字节序不同，因此无法替换。请用 Keras 本身保存它。</translation>
    </message>
    <message>
        <source>%1 has its weights in shards or in an .npz, which Savelens cannot write. Save it with one model.weights.h5.</source>
        <translation>%1 的权重位于分片或 .npz 中，Savelens 无法写出。请将其保存为只含一个 model.weights.h5 的文件。</translation>
    </message>
    <message>
        <source>%1 is in the older format, which load_weights takes as it is. Leave out the choice of a .weights.h5.</source>
        <translation>%1 是旧格式，load_weights 可直接接受。请不要选择 .weights.h5。</translation>
    </message>
    <message>
        <source>%1 is an unzipped .keras file. Zip it, or choose a .weights.h5 for the copy.</source>
        <translation>%1 是已解压的 .keras 文件。请将其压缩，或为副本选择 .weights.h5。</translation>
    </message>
    <message>
        <source>Load it with tf_keras %1, which wrote it.</source>
        <translation>请用写入它的 tf_keras %1 加载。</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>In the graph</source>
        <translation>在图中</translation>
    </message>
    <message>
        <source>Select a neighbour</source>
        <translation>选择相邻节点</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Open or fold a scope</source>
        <translation>展开或折叠作用域</translation>
    </message>
    <message>
        <source>Select the enclosing scope</source>
        <translation>选择外层作用域</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit</source>
        <translation>放大、缩小、适应窗口</translation>
    </message>
    <message>
        <source>Go to the beginning</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Back, forward</source>
        <translation>后退、前进</translation>
    </message>
    <message>
        <source>End a trace</source>
        <translation>结束追踪</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
</context>
<context>
    <name>limits</name>
    <message>
        <source>%1 tensors</source>
        <translation>%1 个张量</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>%1 functions</source>
        <translation>%1 个函数</translation>
    </message>
    <message>
        <source>%1 saved objects</source>
        <translation>%1 个已保存对象</translation>
    </message>
    <message>
        <source>%1 signatures</source>
        <translation>%1 个签名</translation>
    </message>
    <message>
        <source>%1 shards</source>
        <translation>%1 个分片</translation>
    </message>
    <message>
        <source>%1 bytes of names</source>
        <translation>%1 字节的名称</translation>
    </message>
    <message>
        <source>%1 meta graphs</source>
        <translation>%1 个元图</translation>
    </message>
    <message>
        <source>%1 bytes of config</source>
        <translation>%1 字节的配置</translation>
    </message>
    <message>
        <source>%1 levels in its config</source>
        <translation>%1 层配置嵌套</translation>
    </message>
    <message>
        <source>%1 values in its config</source>
        <translation>%1 个配置值</translation>
    </message>
    <message>
        <source>%1 keys in one object of its config</source>
        <translation>%1 个键（在配置的单个对象中）</translation>
    </message>
    <message>
        <source>%1 folders</source>
        <translation>%1 个文件夹</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 层</translation>
    </message>
    <message>
        <source>%1 files in a folder, or %2 in all</source>
        <translation>每个文件夹 %1 个文件，或总共 %2 个</translation>
    </message>
    <message>
        <source>%1 folders or %2 bytes in a member&apos;s name</source>
        <translation>%1 层文件夹或 %2 字节（在成员名称中）</translation>
    </message>
    <message>
        <source>%1 calls of layers</source>
        <translation>%1 次层调用</translation>
    </message>
    <message>
        <source>%1 ops, values and attributes in an XLA module</source>
        <translation>XLA 模块中的 %1 个算子、值和属性</translation>
    </message>
    <message>
        <source>%1 levels of regions in an XLA module</source>
        <translation>XLA 模块中的 %1 层区域</translation>
    </message>
    <message>
        <source>%1 bytes of header</source>
        <translation>%1 字节的文件头</translation>
    </message>
    <message>
        <source>%1 bytes in an array in Fortran&apos;s order</source>
        <translation>Fortran 顺序的数组中的 %1 字节</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1,%2</source>
        <extracomment>The thousands of a number, and its last three digits. Decimals keep their point.</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
</context>
<context>
    <name>manual</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>match</name>
    <message>
        <source>by a changed scope</source>
        <translation>按作用域的变化</translation>
    </message>
    <message>
        <source>with its variable</source>
        <translation>随所属变量</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>gets the wrong key</source>
        <translation>取到错误的键</translation>
    </message>
    <message>
        <source>fits</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>saved as %1</source>
        <translation>保存为 %1</translation>
    </message>
    <message>
        <source>The object graph of %1 cannot be read.</source>
        <translation>无法读取 %1 的对象图。</translation>
    </message>
    <message>
        <source>%1 has no saved variables that can be read in full.</source>
        <translation>%1 没有可完整读取的已保存变量。</translation>
    </message>
    <message>
        <source>%1 has no variables to restore into.</source>
        <translation>%1 没有可作为恢复目标的变量。</translation>
    </message>
    <message>
        <source>The model does not use all of the checkpoint</source>
        <translation>模型未用到检查点的全部内容</translation>
    </message>
    <message>
        <source>TensorFlow raises no error, and leaves them at their initial values.</source>
        <translation>TensorFlow 不会报错，它们将保持初始值。</translation>
    </message>
    <message>
        <source>They seem to have been renamed: %1.</source>
        <translation>它们似乎被重命名了：%1。</translation>
    </message>
    <message>
        <source>Build the model with the same layers and attribute names as when it was saved, and save and restore through the same root object.</source>
        <translation>请用与保存时相同的层和属性名构建模型，并通过相同的根对象保存和恢复。</translation>
    </message>
    <message>
        <source>Only one layer differs, as when the number of classes goes from %1 to %2.</source>
        <translation>只有一个层不同，类别数从 %1 改为 %2 时就会如此。</translation>
    </message>
    <message>
        <source>These keys belong to other variables.</source>
        <translation>这些键属于其他变量。</translation>
    </message>
    <message>
        <source>Converting %1 would change its values.</source>
        <translation>转换 %1 会改变其值。</translation>
    </message>
    <message>
        <source>%2 does not read %1 key: %3.</source>
        <translation>有 %1 个键不会被 %2 读取：%3。</translation>
    </message>
    <message>
        <source>%2 does not read %1 keys: %3.</source>
        <translation>有 %1 个键不会被 %2 读取：%3。</translation>
    </message>
    <message>
        <source>Will this checkpoint restore into another model?</source>
        <translation>此检查点能否恢复到另一个模型中？</translation>
    </message>
    <message>
        <source>%1 of %2 variables fit in %3</source>
        <translation>%3 的 %2 个变量中有 %1 个匹配</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Any file of the model to restore into</source>
        <translation>恢复的目标模型的任一文件</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>by you</source>
        <translation>手动指定</translation>
    </message>
    <message>
        <source>%1 key could fit</source>
        <translation>%1 个键可能匹配</translation>
    </message>
    <message>
        <source>%1 keys could fit</source>
        <translation>%1 个键可能匹配</translation>
    </message>
    <message>
        <source>optimizer state</source>
        <translation>优化器状态</translation>
    </message>
    <message>
        <source>by graph structure</source>
        <translation>按计算图结构</translation>
    </message>
    <message>
        <source>by a similar name</source>
        <translation>按相似的名称</translation>
    </message>
    <message>
        <source>by list order</source>
        <translation>按列表中的顺序</translation>
    </message>
    <message>
        <source>The checkpoint fits this model. If the predictions are still wrong, check the program: does it run an initializer after the restore, or number its vocabulary or labels by looping over a set?</source>
        <translation>检查点与此模型匹配。如果预测结果仍然不对，请检查程序：是否在恢复之后运行了初始化器？是否通过遍历集合（set）为词表或类别标签编号？</translation>
    </message>
    <message>
        <source>%1 cannot be read in full, so the variables that it needs are unknown. Open it to see why.</source>
        <translation>无法完整读取 %1，因此不知道它需要什么。打开它可查看原因。</translation>
    </message>
    <message>
        <source>If these were left out on purpose, call expect_partial() on the restore status. If keys are also missing, they were probably renamed.</source>
        <translation>如果是有意省略的，请对恢复返回的状态对象调用 expect_partial()。如果同时有键缺失，则说明可能发生了重命名。</translation>
    </message>
    <message>
        <source>%2 needs %1 variable that the checkpoint lacks: %3.</source>
        <translation>%2 需要的 %1 个变量不在检查点中：%3。</translation>
    </message>
    <message>
        <source>%2 needs %1 variables that the checkpoint lacks: %3.</source>
        <translation>%2 需要的 %1 个变量不在检查点中：%3。</translation>
    </message>
    <message>
        <source>%2 needs %1 key of optimizer state that the checkpoint lacks: %3.</source>
        <translation>%2 需要的 %1 个优化器状态键不在检查点中：%3。</translation>
    </message>
    <message>
        <source>%2 needs %1 keys of optimizer state that the checkpoint lacks: %3.</source>
        <translation>%2 需要的 %1 个优化器状态键不在检查点中：%3。</translation>
    </message>
    <message>
        <source>All weights are present.</source>
        <translation>所有权重都齐全。</translation>
    </message>
    <message>
        <source>Restore only the model&apos;s own variables, before you create the optimizer. The optimizer then starts from scratch, which costs a little training.</source>
        <translation>请在创建优化器之前，只恢复模型自身的变量。优化器将从头开始，会损失少量训练进度。</translation>
    </message>
    <message>
        <source>It was saved with a legacy optimizer, whose slot variables the optimizers of Keras 2.11 and later reject.</source>
        <translation>保存时使用的是旧版优化器，Keras 2.11 及更高版本的优化器不接受其槽变量。</translation>
    </message>
    <message>
        <source>%2 does not use %1 key of optimizer state, which is needed only to resume training: %3.</source>
        <translation>%2 未使用 %1 个优化器状态键，只有继续训练才需要：%3。</translation>
    </message>
    <message>
        <source>%2 does not use %1 keys of optimizer state, which are needed only to resume training: %3.</source>
        <translation>%2 未使用 %1 个优化器状态键，只有继续训练才需要：%3。</translation>
    </message>
    <message>
        <source>Nothing, if these were left out on purpose. If keys are also missing, they were probably renamed.</source>
        <translation>如果是有意省略的，则无需更改。如果同时有键缺失，则说明可能发生了重命名。</translation>
    </message>
    <message>
        <source>Choose the model that your program builds, or drop it on the window: its .meta, a SavedModel, a Keras file, or a checkpoint saved before any training. Savelens then shows every key that is missing or does not fit, and any variables that are swapped.</source>
        <translation>选择您的程序构建的模型，或将其拖放到窗口中：可以是它的 .meta、SavedModel、Keras 文件，或训练前保存的检查点。Savelens 会列出所有缺失或不匹配的键，以及互换了位置的变量。</translation>
    </message>
    <message>
        <source>Expects</source>
        <translation>需要</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>配对依据</translation>
    </message>
    <message>
        <source>They are the parts of %1. A Saver stores a partitioned variable under the name of the whole, so no values are lost.</source>
        <translation>它们是 %1 的各个分区。Saver 以整体的名称保存分区变量，因此没有丢失任何值。</translation>
    </message>
    <message>
        <source>Give the Saver the partitioned variable itself, and not a dictionary of its parts.</source>
        <translation>请把分区变量本身交给 Saver，而不是其各分区组成的字典。</translation>
    </message>
    <message>
        <source>Cut %1 into the parts that are asked for.</source>
        <translation>将 %1 切分为所需的分区。</translation>
    </message>
    <message>
        <source>No moving averages were saved: the checkpoint has only the weights themselves.</source>
        <translation>没有保存滑动平均值：检查点中只有权重本身。</translation>
    </message>
    <message>
        <source>Restore with a plain Saver, and not with variables_to_restore(). To evaluate on averages, keep them while you train.</source>
        <translation>请用普通的 Saver 恢复，而不要用 variables_to_restore()。若要用平均值评估，请在训练时维护它们。</translation>
    </message>
    <message>
        <source>The last weights then stand in for their averages.</source>
        <translation>此时将用最后的权重代替其平均值。</translation>
    </message>
    <message>
        <source>under another key</source>
        <translation>位于其他键下</translation>
    </message>
    <message>
        <source>by its name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>%1 is a set of tensors, which no model loads. Compare the two instead.</source>
        <translation>%1 是一组张量，没有模型会加载它。请改为比较两者。</translation>
    </message>
    <message>
        <source>%1 does not load weights in this format. By their names and the order of the layers, %2 of its %3 variables have a source here.</source>
        <translation>%1 不加载这种格式的权重。根据名称和层的顺序，其 %3 个变量中有 %2 个在此有来源。</translation>
    </message>
    <message>
        <source>Nothing fits %1.</source>
        <translation>没有适合 %1 的值。</translation>
    </message>
    <message>
        <source>The weights are in another format than the model</source>
        <translation>权重与模型的格式不同</translation>
    </message>
    <message>
        <source>Export a copy in the model&apos;s format.</source>
        <translation>请以模型的格式导出副本。</translation>
    </message>
    <message>
        <source>Keep the new model&apos;s values where nothing fits</source>
        <translation>没有合适来源时保留新模型的值</translation>
    </message>
    <message>
        <source>%1 of %2 variables of %3 have a source here</source>
        <translation>%3 的 %2 个变量中有 %1 个在此有来源</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Click a source to choose another.</source>
        <translation>点击来源可另选一个。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>(keep the new value)</source>
        <translation>（保留新值）</translation>
    </message>
    <message>
        <source>(draw from its initializer)</source>
        <translation>（由初始化器生成）</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
</context>
<context>
    <name>menu</name>
    <message>
        <source>Copy the &amp;key</source>
        <translation>复制键(&amp;K)</translation>
    </message>
    <message>
        <source>Copy the &amp;name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
    <message>
        <source>Show the &amp;values</source>
        <translation>显示值(&amp;V)</translation>
    </message>
    <message>
        <source>Show in the &amp;graph</source>
        <translation>在计算图中显示(&amp;G)</translation>
    </message>
    <message>
        <source>Show the &amp;bytes</source>
        <translation>显示字节(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Export the values…</source>
        <translation>导出值(&amp;E)…</translation>
    </message>
    <message>
        <source>Group variables by &amp;scope</source>
        <translation>按作用域对变量分组(&amp;S)</translation>
    </message>
    <message>
        <source>Group variables by &amp;object</source>
        <translation>按对象对变量分组(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Overview</source>
        <translation>概览(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>计算图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Variables</source>
        <translation>变量(&amp;V)</translation>
    </message>
    <message>
        <source>Va&amp;lues</source>
        <translation>值(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>G&amp;radients</source>
        <translation>梯度(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Bytes</source>
        <translation>字节(&amp;B)</translation>
    </message>
    <message>
        <source>Restore &amp;test</source>
        <translation>恢复测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Match</source>
        <translation>匹配(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open re&amp;cent</source>
        <translation>最近打开(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export fixed copy…</source>
        <translation>导出修复副本(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the &amp;picture…</source>
        <translation>导出图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Save a repor&amp;t…</source>
        <translation>保存报告(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;New tab</source>
        <translation>新建标签页(&amp;N)</translation>
    </message>
    <message>
        <source>C&amp;lose tab</source>
        <translation>关闭标签页(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Paste an error or a path</source>
        <translation>粘贴错误信息或路径(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Compare…</source>
        <translation>比较(&amp;C)…</translation>
    </message>
    <message>
        <source>E&amp;xplain an error…</source>
        <translation>解释错误(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Test restore</source>
        <translation>测试恢复(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open the &amp;example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;About Savelens</source>
        <translation>关于 Savelens(&amp;A)</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>The language changes when you next start Savelens.</source>
        <translation>语言将在下次启动 Savelens 时更改。</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（由语言模型翻译）</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Export for &amp;deployment…</source>
        <translation>导出以供部署(&amp;D)…</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>层(&amp;Y)</translation>
    </message>
    <message>
        <source>Export them under their variables&apos; &amp;names…</source>
        <translation>以变量名导出(&amp;N)…</translation>
    </message>
    <message>
        <source>Training r&amp;un</source>
        <translation>训练过程(&amp;U)</translation>
    </message>
    <message>
        <source>Open from a &amp;bucket…</source>
        <translation>从存储桶打开(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
</context>
<context>
    <name>migrate</name>
    <message>
        <source>The values of %1 cannot be copied.</source>
        <translation>无法复制 %1 的值。</translation>
    </message>
    <message>
        <source>%1 does not describe its Keras layers, so it cannot become a .keras file.</source>
        <translation>%1 没有描述其 Keras 层，因此无法转为 .keras 文件。</translation>
    </message>
    <message>
        <source>It cannot be migrated to Keras %1.</source>
        <translation>它无法迁移到 Keras %1。</translation>
    </message>
    <message>
        <source>The mask that %1 had cannot be given to it in Keras %2.</source>
        <translation>%1 原有的掩码在 Keras %2 中无法传给它。</translation>
    </message>
    <message>
        <source>Make it a Functional model, which can pass masks by name.</source>
        <translation>改为 Functional 模型，以便按名称传递掩码。</translation>
    </message>
    <message>
        <source>Split it into its two directions, which repeat their last output at a padded step.</source>
        <translation>拆分为两个方向，它们在填充的时间步上会重复上一个输出。</translation>
    </message>
    <message>
        <source>Pass it the mask that it had, by name.</source>
        <translation>按名称传入它原有的掩码。</translation>
    </message>
    <message>
        <source>Keep from it a mask that it did not heed.</source>
        <translation>不让它接收原先并不理会的掩码。</translation>
    </message>
    <message>
        <source>The mask no longer reaches the loss. To train on padded data, pass it as sample_weight.</source>
        <translation>掩码不再传到损失函数。若用填充数据训练，请将它作为 sample_weight 传入。</translation>
    </message>
    <message>
        <source>Scale its input by %1, to keep the slope of hard_sigmoid.</source>
        <translation>将其输入乘以 %1，以保持 hard_sigmoid 的斜率。</translation>
    </message>
    <message>
        <source>Scale the weights that feed hard_sigmoid by %1, to keep its slope. The outputs are the same, and further training takes slightly different steps.</source>
        <translation>将输入 hard_sigmoid 的权重乘以 %1，以保持其斜率。输出不变，继续训练时的步长会略有不同。</translation>
    </message>
    <message>
        <source>%1 could not write the weights.</source>
        <translation>%1 无法写出权重。</translation>
    </message>
    <message>
        <source>No file of weights lies beside it.</source>
        <translation>它旁边没有权重文件。</translation>
    </message>
    <message>
        <source>It holds no config of a model.</source>
        <translation>它不含模型的配置。</translation>
    </message>
    <message>
        <source>Not all its weights can be read.</source>
        <translation>并非所有权重都能读取。</translation>
    </message>
    <message>
        <source>Some of its weights are links.</source>
        <translation>它的部分权重是链接。</translation>
    </message>
    <message>
        <source>Keras 1 wrote it, whose layers are not in the tables.</source>
        <translation>它由 Keras 1 写出，表中没有该版本的层。</translation>
    </message>
    <message>
        <source>Savelens writes .keras files for Keras %1 and later.</source>
        <translation>Savelens 为 Keras %1 及更高版本写出 .keras 文件。</translation>
    </message>
    <message>
        <source>%1 holds Python code, which is never run or translated.</source>
        <translation>%1 含有 Python 代码，这些代码绝不会被运行或转换。</translation>
    </message>
    <message>
        <source>The shape of the input of %1 is not saved.</source>
        <translation>没有保存 %1 的输入形状。</translation>
    </message>
    <message>
        <source>Add an InputLayer of the shape %1, whose number of axes is a guess.</source>
        <translation>添加形状为 %1 的 InputLayer，其轴数是推测的。</translation>
    </message>
    <message>
        <source>Add an InputLayer of the shape %1.</source>
        <translation>添加形状为 %1 的 InputLayer。</translation>
    </message>
    <message>
        <source>Give it the width %1, which the weights after it have.</source>
        <translation>将其宽度设为 %1，与其后的权重一致。</translation>
    </message>
    <message>
        <source>%1 has weights, and no output needs it, so Keras would lose them.</source>
        <translation>%1 有权重，但没有输出需要它，因此 Keras 会丢失这些权重。</translation>
    </message>
    <message>
        <source>Leave it out, since no output needs it.</source>
        <translation>将其略去，因为没有输出需要它。</translation>
    </message>
    <message>
        <source>Rename it to %1.</source>
        <translation>重命名为 %1。</translation>
    </message>
    <message>
        <source>Renumber its calls.</source>
        <translation>重新为其调用编号。</translation>
    </message>
    <message>
        <source>Give it a copy of the weights that it shared with %1. They now train apart.</source>
        <translation>为它复制一份原先与 %1 共享的权重。此后两者分别训练。</translation>
    </message>
    <message>
        <source>Keras %1 unfreezes every layer when it loads. Freeze them again before training.</source>
        <translation>Keras %1 加载时会解冻所有层。请在训练前重新冻结。</translation>
    </message>
    <message>
        <source>Its config is not as Keras writes it (%1).</source>
        <translation>其配置与 Keras 写出的不同（%1）。</translation>
    </message>
    <message>
        <source>%1 calls %2, for which the tables have no operation of Keras %3.</source>
        <translation>%1 调用了 %2，表中没有 Keras %3 的对应运算。</translation>
    </message>
    <message>
        <source>Replace %1 with %2.</source>
        <translation>用 %2 替换 %1。</translation>
    </message>
    <message>
        <source>Drop %1, without effect.</source>
        <translation>删除 %1，没有影响。</translation>
    </message>
    <message>
        <source>Set %1 to %2.</source>
        <translation>将 %1 设为 %2。</translation>
    </message>
    <message>
        <source>Keep its config and its weights. Loading needs the class %1.</source>
        <translation>保留其配置和权重。加载时需要类 %1。</translation>
    </message>
    <message>
        <source>%1 is a %2, which Keras %3 does not have.</source>
        <translation>%1 是 %2，而 Keras %3 没有该类。</translation>
    </message>
    <message>
        <source>Rename the setting %1 to %2.</source>
        <translation>将设置 %1 改名为 %2。</translation>
    </message>
    <message>
        <source>%1 lacks the setting %2.</source>
        <translation>%1 缺少设置 %2。</translation>
    </message>
    <message>
        <source>The tables do not tell which weights %1 has in Keras %2.</source>
        <translation>表中没有说明 %1 在 Keras %2 中有哪些权重。</translation>
    </message>
    <message>
        <source>Loading needs the function %1.</source>
        <translation>加载时需要函数 %1。</translation>
    </message>
    <message>
        <source>The vocabulary of %1 cannot be read.</source>
        <translation>无法读取 %1 的词表。</translation>
    </message>
    <message>
        <source>Put its vocabulary of %1 entries into its config.</source>
        <translation>将其含 %1 项的词表放入配置。</translation>
    </message>
    <message>
        <source>Drop training=%1 from its call, which its writer did not obey.</source>
        <translation>从其调用中删除 training=%1，写出它的版本并不遵从该参数。</translation>
    </message>
    <message>
        <source>The arguments of %1 have no names, which Keras 2 needs.</source>
        <translation>%1 的参数没有名称，而 Keras 2 需要名称。</translation>
    </message>
    <message>
        <source>%1 has the setting %2, which cannot be carried over.</source>
        <translation>%1 的设置 %2 无法迁移。</translation>
    </message>
    <message>
        <source>Leave out the metric %1.</source>
        <translation>略去指标 %1。</translation>
    </message>
    <message>
        <source>Leave out the settings and the optimizer&apos;s state, since they need %1. Compile the copy before training it.</source>
        <translation>略去这些设置和优化器状态，因为它们需要 %1。请在训练副本之前先编译。</translation>
    </message>
    <message>
        <source>Leave out the optimizer&apos;s state, since training might not resume the same. It starts afresh.</source>
        <translation>略去优化器状态，因为训练未必能同样地继续。优化器将从头开始。</translation>
    </message>
    <message>
        <source>Keep the optimizer&apos;s state, so training resumes where it stopped.</source>
        <translation>保留优化器状态，使训练从停止处继续。</translation>
    </message>
    <message>
        <source>%1 mixes types, which Keras 2 does not convert.</source>
        <translation>%1 混用了多种类型，而 Keras 2 不会转换它们。</translation>
    </message>
</context>
<context>
    <name>model</name>
    <message>
        <source>Unknown format</source>
        <translation>未知格式</translation>
    </message>
    <message>
        <source>SavedModel</source>
        <translation>SavedModel</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Checkpoint (V1 format)</source>
        <translation>检查点（V1 格式）</translation>
    </message>
    <message>
        <source>Meta graph</source>
        <translation>元图</translation>
    </message>
    <message>
        <source>GraphDef</source>
        <translation>GraphDef</translation>
    </message>
    <message>
        <source>Keras file (HDF5)</source>
        <translation>Keras 文件（HDF5）</translation>
    </message>
    <message>
        <source>Keras file (zip)</source>
        <translation>Keras 文件（zip）</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Index of the variables</source>
        <translation>变量的索引</translation>
    </message>
    <message>
        <source>Values of the variables</source>
        <translation>变量的值</translation>
    </message>
    <message>
        <source>Variables and their values</source>
        <translation>变量及其值</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>资源文件</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Layers and weights</source>
        <translation>层和权重</translation>
    </message>
    <message>
        <source>The other files, packed</source>
        <translation>打包的其他文件</translation>
    </message>
    <message>
        <source>a pickle</source>
        <translation>pickle 文件</translation>
    </message>
    <message>
        <source>a zip</source>
        <translation>zip 文件</translation>
    </message>
    <message>
        <source>a tar</source>
        <translation>tar 文件</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>单个文件</translation>
    </message>
    <message>
        <source>%1 compressed with %2</source>
        <translation>%1（%2 压缩）</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，外层为 %2</translation>
    </message>
    <message>
        <source>Points to the latest checkpoint</source>
        <translation>最新检查点的名称</translation>
    </message>
    <message>
        <source>Keras model (JSON)</source>
        <translation>Keras 模型（JSON）</translation>
    </message>
    <message>
        <source>a TensorBoard event log</source>
        <translation>TensorBoard 事件日志</translation>
    </message>
</context>
<context>
    <name>names</name>
    <message>
        <source>%1 layer</source>
        <translation>%1 个层</translation>
    </message>
    <message>
        <source>%1 layers</source>
        <translation>%1 个层</translation>
    </message>
    <message>
        <source>%1 node</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>%1 个节点</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Graph %1</source>
        <translation>计算图 %1</translation>
    </message>
    <message>
        <source>Graph %1 (%2)</source>
        <translation>计算图 %1（%2）</translation>
    </message>
    <message>
        <source>Any device</source>
        <translation>任意设备</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>cannot be placed</source>
        <translation>无法放置</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
</context>
<context>
    <name>output</name>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>已取消，未写入任何文件。</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Nothing was left behind.</source>
        <translation>无法写入 %1：%2。未留下任何文件。</translation>
    </message>
    <message>
        <source>%1 already exists, and Savelens never overwrites anything. Choose a new name.</source>
        <translation>%1 已存在，而 Savelens 从不覆盖任何内容。请换一个名称。</translation>
    </message>
</context>
<context>
    <name>overview</name>
    <message>
        <source>Copy the path</source>
        <translation>复制路径</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Optimizer state</source>
        <translation>优化器状态</translation>
    </message>
    <message>
        <source>To load it in Python</source>
        <translation>在 Python 中加载</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>复制代码</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Likely inputs and outputs</source>
        <translation>可能的输入和输出</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>What unpickling would import</source>
        <translation>反序列化时会导入的内容</translation>
    </message>
    <message>
        <source>Nothing could be read</source>
        <translation>未能读取任何内容</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The path to pass to TensorFlow</source>
        <translation>应传给 TensorFlow 的路径</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Also in this location</source>
        <translation>此处还有</translation>
    </message>
    <message>
        <source>The finding below says why. Savelens opens a SavedModel, a checkpoint, a graph or a Keras file: drop its folder, any of its files, or the pickle or archive that contains it.</source>
        <translation>原因见下方的诊断结果。Savelens 可打开 SavedModel、检查点、计算图或 Keras 文件：拖入其文件夹、其中任一文件，或包含它的 pickle 文件或归档文件即可。</translation>
    </message>
    <message>
        <source>Ops exist in</source>
        <translation>算子支持版本</translation>
    </message>
</context>
<context>
    <name>packed</name>
    <message>
        <source>The model was pickled on Windows, and does not unpickle</source>
        <translation>模型在 Windows 上用 pickle 序列化，无法反序列化</translation>
    </message>
    <message>
        <source>Save with model.save() and load with keras.models.load_model(), not through pickle, dill or joblib. The GPU and the I/O device that the error mentions have nothing to do with it.</source>
        <translation>请用 model.save() 保存、用 keras.models.load_model() 加载，不要使用 pickle、dill 或 joblib。报错中提到的 GPU 和 I/O 设备与此无关。</translation>
    </message>
    <message>
        <source>Unpickling this file could run any command</source>
        <translation>反序列化此文件可能会运行任意命令</translation>
    </message>
    <message>
        <source>The model is packed in another file</source>
        <translation>模型打包在另一个文件中</translation>
    </message>
    <message>
        <source>If the model needs them, pack it again with “tar --dereference --hard-dereference”.</source>
        <translation>如果模型需要它们，请用“tar --dereference --hard-dereference”重新打包。</translation>
    </message>
    <message>
        <source>%1 imports %2.</source>
        <translation>%1 会导入 %2。</translation>
    </message>
    <message>
        <source>These members of %1 are neither read nor exported: %2.</source>
        <translation>%1 中的这些成员既不会被读取，也不会被导出：%2。</translation>
    </message>
    <message>
        <source>Write the model out as an ordinary SavedModel.</source>
        <translation>将模型写为普通的 SavedModel。</translation>
    </message>
    <message>
        <source>Write the model out as ordinary files.</source>
        <translation>将模型写为普通文件。</translation>
    </message>
    <message>
        <source>Write the model out as %1.</source>
        <translation>将模型写为 %1。</translation>
    </message>
    <message>
        <source>TensorFlow does not look inside %1.</source>
        <translation>TensorFlow 不会查看 %1 的内部。</translation>
    </message>
    <message>
        <source>%1 expands to more than %2. Savelens unpacks at most %3 plus %4 times a file&apos;s size.</source>
        <translation>%1 解压后超过 %2。Savelens 的解包上限为 %3 加上文件大小的 %4 倍。</translation>
    </message>
    <message>
        <source>If they look wrong, unpack the zip on the system that made it, or with “unzip -O CODEPAGE”, and open the result.</source>
        <translation>如果名称显示不对，请在创建它的系统上解压，或使用“unzip -O CODEPAGE”，然后打开解压结果。</translation>
    </message>
    <message>
        <source>If the model needs them, pack it again from its own folder.</source>
        <translation>如果模型需要它们，请在模型自己的文件夹中重新打包。</translation>
    </message>
    <message>
        <source>They are links or devices.</source>
        <translation>它们是链接或设备。</translation>
    </message>
    <message>
        <source>%1 is a pickle, which load_model() does not read under any name.</source>
        <translation>%1 是 pickle，无论叫什么名字，load_model() 都不会读取。</translation>
    </message>
    <message>
        <source>Save with model.save(), not through pickle.</source>
        <translation>请用 model.save() 保存，不要通过 pickle。</translation>
    </message>
    <message>
        <source>Do not unpickle it unless you know who made it. Savelens did not run any of it, and leaves it out of a copy.</source>
        <translation>除非知道它出自何人，否则不要反序列化。Savelens 未运行其中任何内容，也不会将其放入副本。</translation>
    </message>
    <message>
        <source>Load an unpacked copy in TensorFlow.</source>
        <translation>请将解包后的副本传给 TensorFlow。</translation>
    </message>
    <message>
        <source>Some archive members were skipped</source>
        <translation>归档中有成员被略过</translation>
    </message>
    <message>
        <source>The zip does not specify the encoding of its file names</source>
        <translation>zip 中的名称未注明编码</translation>
    </message>
    <message>
        <source>A file exceeds the decompression limit</source>
        <translation>文件超出解压上限</translation>
    </message>
    <message>
        <source>Real weights do not compress this well. If you trust the file, unpack it yourself and open the result.</source>
        <translation>权重不会有这么高的压缩率。如果您信任该文件，请自行解包后再打开。</translation>
    </message>
    <message>
        <source>The “..” in their names points outside the archive.</source>
        <translation>其名称中的“..”指向归档之外。</translation>
    </message>
    <message>
        <source>Their names exceed the limit of %1 folders or %2 bytes.</source>
        <translation>其名称超过了 %1 层文件夹或 %2 字节的上限。</translation>
    </message>
    <message>
        <source>%1 does not end the way a tar should. If it was truncated, or its end was zeroed, its last files are silently missing.</source>
        <translation>%1 缺少 tar 应有的结尾。如果它被截断或末尾全为零，最后几个文件会丢失且不留痕迹。</translation>
    </message>
    <message>
        <source>%1 does not specify how its member names are encoded. They are decoded as code page 437, as the zip format requires, and may look garbled: %2.</source>
        <translation>%1 未注明成员名称的编码。按照 zip 格式的规定，它们以代码页 437 读取，可能显示为乱码：%2。</translation>
    </message>
    <message>
        <source>Anything else in the pickle is not copied.</source>
        <translation>pickle 文件中的其他内容不会导出。</translation>
    </message>
    <message>
        <source>Keras packed the model into %1 with backslashes in the file names: %2. Unpickling does not treat them as folder separators, so it finds the graph but not the weights, on any system. No values are lost.</source>
        <translation>Keras 将模型打包到 %1 时使用了带反斜杠的名称：%2。反序列化会把每个名称整体当作普通文件名，因此在任何系统上都只能找到计算图，找不到权重。值并未丢失。</translation>
    </message>
    <message>
        <source>%1 is a pickle, which is guaranteed to load only in the Keras release that wrote it.</source>
        <translation>%1 是 pickle 文件，只有写入它的那个 Keras 版本才一定能加载。</translation>
    </message>
    <message>
        <source>%1 has the model in a folder, where load_model() does not look.</source>
        <translation>%1 把模型放在了一个文件夹中，load_model() 不会到那里查找。</translation>
    </message>
</context>
<context>
    <name>parse</name>
    <message>
        <source>A file is corrupt</source>
        <translation>文件已损坏</translation>
    </message>
    <message>
        <source>Fetch the file again from its source. If it keeps happening, look for two programs that write the same path, or for a failing disk.</source>
        <translation>请从来源处重新获取文件。如果反复出现，请排查是否有两个程序写入同一路径，或磁盘是否有故障。</translation>
    </message>
    <message>
        <source>A text file has a syntax error</source>
        <translation>文本文件有语法错误</translation>
    </message>
    <message>
        <source>Renaming does not convert a file. To make a SavedModel, import the graph, choose its inputs and outputs, and export it with a signature.</source>
        <translation>重命名不会转换文件格式。要生成 SavedModel，请导入计算图，选定输入和输出，再带签名导出。</translation>
    </message>
    <message>
        <source>%1 tensor could still be read from it.</source>
        <translation>仍可从中读出 %1 个张量。</translation>
    </message>
    <message>
        <source>%1 tensors could still be read from it.</source>
        <translation>仍可从中读出 %1 个张量。</translation>
    </message>
    <message>
        <source>%1 node could still be read from it.</source>
        <translation>仍可从中读出 %1 个节点。</translation>
    </message>
    <message>
        <source>%1 nodes could still be read from it.</source>
        <translation>仍可从中读出 %1 个节点。</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4.</source>
        <translation>%1 第 %2 行第 %3 列：%4。</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>在 %1 中，%2。</translation>
    </message>
    <message>
        <source>%1 ends at byte %2, and %3.</source>
        <translation>%1 在第 %2 字节处结束，%3。</translation>
    </message>
    <message>
        <source>In %1, at byte %2, %3.</source>
        <translation>在 %1 的第 %2 字节处，%3。</translation>
    </message>
    <message>
        <source>%2 ends at byte %3, inside a field that starts at byte %4. At least %1 byte is missing.</source>
        <translation>%2 在第 %3 字节处结束，而从第 %4 字节开始的字段尚未结束。至少缺少 %1 字节。</translation>
    </message>
    <message>
        <source>%2 ends at byte %3, inside a field that starts at byte %4. At least %1 bytes are missing.</source>
        <translation>%2 在第 %3 字节处结束，而从第 %4 字节开始的字段尚未结束。至少缺少 %1 字节。</translation>
    </message>
    <message>
        <source>In %1, the table block at byte %2 does not match its checksum.</source>
        <translation>在 %1 中，第 %2 字节处的表块与其校验和不符。</translation>
    </message>
    <message>
        <source>%1 nests its messages more than %2 levels deep, which is protobuf&apos;s limit.</source>
        <translation>%1 的消息嵌套超过 %2 层，这是 protobuf 的上限。</translation>
    </message>
    <message>
        <source>The shape of %1 has more than %2 dimensions, which is TensorFlow&apos;s limit.</source>
        <translation>%1 的形状超过 %2 维，这是 TensorFlow 的上限。</translation>
    </message>
    <message>
        <source>Save it with fewer dimensions.</source>
        <translation>请以更少的维度保存。</translation>
    </message>
    <message>
        <source>A file is truncated</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>Copy or download it again, and compare the sizes. In code, write to a temporary name and rename the file when it is complete.</source>
        <translation>请重新复制或下载，并核对大小。在代码中，应先写入临时文件，写完后再重命名。</translation>
    </message>
    <message>
        <source>Correct the text at that position. Inside quotes, a backslash must be doubled.</source>
        <translation>请更正该处的文本。引号内的反斜杠必须写两次。</translation>
    </message>
    <message>
        <source>A file exceeds a limit</source>
        <translation>文件超出上限</translation>
    </message>
    <message>
        <source>No real model comes near this limit. The file is damaged, or was crafted to exhaust memory.</source>
        <translation>真实模型远达不到这个数量。该文件已损坏，或是为耗尽内存而构造的。</translation>
    </message>
    <message>
        <source>A file contains the wrong kind of protobuf message</source>
        <translation>文件包含的 protobuf 消息类型不对</translation>
    </message>
    <message>
        <source>The field at that position is %1.</source>
        <translation>该处的字段是 %1。</translation>
    </message>
    <message>
        <source>The file ends inside a message, so it is probably truncated.</source>
        <translation>文件在消息的中途结束，很可能被截断了。</translation>
    </message>
    <message>
        <source>%1 ends at byte %2, before its footer. The missing size is not recorded.</source>
        <translation>%1 在第 %2 字节处结束，尚未到达文件尾部结构。文件未记录缺少多少。</translation>
    </message>
    <message>
        <source>Look for attributes with deeply nested functions or lists.</source>
        <translation>请查找层层嵌套函数或列表的属性。</translation>
    </message>
    <message>
        <source>%1 does not match the zip&apos;s checksum. There is no way to tell which weights have changed.</source>
        <translation>%1 与 zip 中的校验和不符。无法确定哪些权重发生了变化。</translation>
    </message>
    <message>
        <source>The stored values of %1 do not match their type and shape.</source>
        <translation>%1 的值的存储方式与其类型和形状不符。</translation>
    </message>
    <message>
        <source>%1 contains more than %2, which is Savelens&apos;s limit.</source>
        <translation>%1 包含超过 %2，超出了 Savelens 的读取上限。</translation>
    </message>
    <message>
        <source>%1 should contain a meta graph, but contains a %2.</source>
        <translation>%1 本应包含元图，实际内容却是：%2。</translation>
    </message>
    <message>
        <source>%1 should contain a SavedModel, with tags and signatures, but contains %2.</source>
        <translation>%1 本应包含带标签和签名的 SavedModel，实际内容却是：%2。</translation>
    </message>
</context>
<context>
    <name>placement</name>
    <message>
        <source>A device name is malformed</source>
        <translation>设备名称格式有误</translation>
    </message>
    <message>
        <source>Nodes are pinned to another machine</source>
        <translation>节点被固定到另一台机器</translation>
    </message>
    <message>
        <source>Export from a graph that was built without the cluster&apos;s device setter, or pass clear_devices=True when you export or import it.</source>
        <translation>请从未使用集群设备设置器（device setter）构建的计算图导出，或在导出或导入时传入 clear_devices=True。</translation>
    </message>
    <message>
        <source>Pass clear_devices=True when you export or import the graph, or build it for export outside the tf.device block.</source>
        <translation>请在导出或导入计算图时传入 clear_devices=True，或在 tf.device 块之外构建用于导出的计算图。</translation>
    </message>
    <message>
        <source>Nodes cannot run on their device</source>
        <translation>节点无法在其设备上运行</translation>
    </message>
    <message>
        <source>Create these ops outside the tf.device block, or give them a type that the device supports. Strings, tables and int32 variables belong on the CPU.</source>
        <translation>请在 tf.device 块之外创建这些算子，或改用该设备支持的类型。字符串、查找表和 int32 变量应放在 CPU 上。</translation>
    </message>
    <message>
        <source>The C++ loader and a Session place these nodes; tf.saved_model.load does not, and accepts the model.</source>
        <translation>C++ 加载器和 Session 会放置这些节点；tf.saved_model.load 不会，因此能接受该模型。</translation>
    </message>
    <message>
        <source>Create the Saver after the model, outside the tf.device block.</source>
        <translation>请在构建模型之后，在 tf.device 块之外创建 Saver。</translation>
    </message>
    <message>
        <source>Load it on a machine that has such a device, or build the model from ops and types that this one can run.</source>
        <translation>请在具有此类设备的机器上加载，或用这台机器能运行的算子和类型构建模型。</translation>
    </message>
    <message>
        <source>This is in the graph tagged [%1].</source>
        <translation>这位于标签为 [%1] 的计算图中。</translation>
    </message>
    <message>
        <source>Inside a function this fails only after tf.config.set_soft_device_placement(False).</source>
        <translation>在函数内部，只有调用 tf.config.set_soft_device_placement(False) 之后才会失败。</translation>
    </message>
    <message>
        <source>allow_soft_placement=True would hide this.</source>
        <translation>allow_soft_placement=True 会掩盖此问题。</translation>
    </message>
    <message>
        <source>Soft placement does not help.</source>
        <translation>软放置对此无效。</translation>
    </message>
    <message>
        <source>The target machine has one CPU device and %1.</source>
        <translation>目标机器有 1 个 CPU 设备和 %1。</translation>
    </message>
    <message>
        <source>This machine has one CPU device and %1.</source>
        <translation>本机有 1 个 CPU 设备和 %1。</translation>
    </message>
    <message>
        <source>%1, by a reference edge to %2</source>
        <translation>%1，经引用边到 %2</translation>
    </message>
    <message>
        <source>%1, by a resource edge to %2</source>
        <translation>%1，经资源边到 %2</translation>
    </message>
    <message>
        <source>%1, by a dataset edge to %2</source>
        <translation>%1，经数据集边到 %2</translation>
    </message>
    <message>
        <source>%1, by a _class attribute to %2</source>
        <translation>%1，经 _class 属性到 %2</translation>
    </message>
    <message>
        <source>%1, and on to %2</source>
        <translation>%1，最终到 %2</translation>
    </message>
    <message>
        <source>%1 runs only on a CPU, but must share a device with %2, which runs only on a GPU.</source>
        <translation>%1 只能在 CPU 上运行，却必须与只能在 GPU 上运行的 %2 位于同一设备。</translation>
    </message>
    <message>
        <source>Let TensorFlow choose the device of %1 node.</source>
        <translation>让 TensorFlow 为 %1 个节点选择设备。</translation>
    </message>
    <message>
        <source>Let TensorFlow choose the device of %1 nodes.</source>
        <translation>让 TensorFlow 为 %1 个节点选择设备。</translation>
    </message>
    <message>
        <source>Move %1 node to %2.</source>
        <translation>将 %1 个节点移至 %2。</translation>
    </message>
    <message>
        <source>Move %1 nodes to %2.</source>
        <translation>将 %1 个节点移至 %2。</translation>
    </message>
    <message>
        <source>Drop the _class attribute of %1 node.</source>
        <translation>删除 %1 个节点的 _class 属性。</translation>
    </message>
    <message>
        <source>Drop the _class attribute of %1 nodes.</source>
        <translation>删除 %1 个节点的 _class 属性。</translation>
    </message>
    <message>
        <source>This leaves %1 other pinned node as it is.</source>
        <translation>其余 %1 个已固定设备的节点保持不变。</translation>
    </message>
    <message>
        <source>This leaves %1 other pinned nodes as they are.</source>
        <translation>其余 %1 个已固定设备的节点保持不变。</translation>
    </message>
    <message>
        <source>Write device names in full, as “/device:GPU:0”. Python corrects some other spellings, but C++ loaders do not.</source>
        <translation>请写出完整的设备名，如“/device:GPU:0”。Python 会纠正某些其他写法，但 C++ 加载器都不会。</translation>
    </message>
    <message>
        <source>Nodes are pinned to a device that does not exist</source>
        <translation>节点被固定到不存在的设备</translation>
    </message>
    <message>
        <source>Colocated nodes have no device in common</source>
        <translation>必须放在一起的节点没有共同可用的设备</translation>
    </message>
    <message>
        <source>Put each variable on a device that can run all the ops that update it, and move the op out of the colocate_with block.</source>
        <translation>请将变量放在其所有更新算子都能运行的设备上，并将该算子移出 colocate_with 块。</translation>
    </message>
    <message>
        <source>Python corrects it on import, so only C++ loaders such as TensorFlow Serving fail.</source>
        <translation>Python 在导入时会纠正它，因此只有 C++ 加载器（如 TensorFlow Serving）会失败。</translation>
    </message>
    <message>
        <source>This is inside a function, so the model loads but fails when the function is called, even with soft placement.</source>
        <translation>这位于函数内部，因此模型可以加载，但调用该函数时会失败，即使启用软放置也是如此。</translation>
    </message>
    <message>
        <source>So the model would fail even on a machine that has the device.</source>
        <translation>因此，具有该设备的机器同样会拒绝此模型。</translation>
    </message>
    <message>
        <source>Drop the requests for the missing device. This also fixes the nodes that could not run on it.</source>
        <translation>删除对不存在的设备的请求，使无法在其上运行的节点不再受限。</translation>
    </message>
    <message>
        <source>The GPUs of this machine cannot be counted, so one is assumed. Specify the number of GPUs to be sure.</source>
        <translation>无法统计本机的 GPU 数量，因此假定有一个。如需确定，请指明数量。</translation>
    </message>
    <message>
        <source>The colocation chain runs from %1.</source>
        <translation>绑定链始于 %1。</translation>
    </message>
    <message>
        <source>%1 must share a device with %2, which requests %3, but that device has no kernel for %4.</source>
        <translation>%1 必须与 %2 位于同一设备，后者请求 %3，而该设备上没有 %4 的内核。</translation>
    </message>
    <message>
        <source>%1 requests %2, but must share a device with %3, which requests %4.</source>
        <translation>%1 请求 %2，但它必须与请求 %4 的 %3 位于同一设备。</translation>
    </message>
    <message>
        <source>%1 more node has a similar constraint.</source>
        <translation>另有 %1 个节点受到同样的绑定。</translation>
    </message>
    <message>
        <source>%1 more nodes have a similar constraint.</source>
        <translation>另有 %1 个节点受到同样的绑定。</translation>
    </message>
    <message>
        <source>%1 requests %2.</source>
        <translation>%1 请求 %2。</translation>
    </message>
    <message>
        <source>%1 request %2.</source>
        <translation>%1 请求 %2。</translation>
    </message>
    <message>
        <source>Python&apos;s importer does not accept that device name.</source>
        <translation>Python 的导入器不认可这个设备名称。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s C++ code does not accept that device name.</source>
        <translation>TensorFlow 的 C++ 代码不认可这个设备名称。</translation>
    </message>
    <message>
        <source>A standalone machine has only /job:localhost/replica:0/task:0.</source>
        <translation>单机环境只有 /job:localhost/replica:0/task:0。</translation>
    </message>
    <message>
        <source>TensorFlow %1 has no kernel for %2 on that device.</source>
        <translation>TensorFlow %1 在该设备上没有 %2 的内核。</translation>
    </message>
    <message>
        <source>On these devices, TensorFlow %1 has no kernel for %2, used by %3.</source>
        <translation>在这些设备上，TensorFlow %1 没有 %2 的内核，涉及 %3。</translation>
    </message>
    <message>
        <source>The other device changes fix this too.</source>
        <translation>其他设备更改会一并修复此问题。</translation>
    </message>
    <message>
        <source>A node is colocated with one that is not in the graph</source>
        <translation>节点与计算图中不存在的节点绑定</translation>
    </message>
    <message>
        <source>A script that removes a node must also remove it from the _class attributes of the others.</source>
        <translation>删除节点的脚本也必须将其从其他节点的 _class 属性中删除。</translation>
    </message>
    <message>
        <source>%1, across the edge of a function to %2</source>
        <translation>%1，跨过函数边界到 %2</translation>
    </message>
    <message>
        <source>The _class attribute of %1 asks for the device of %2, which is not in the graph. Python&apos;s importer rejects that.</source>
        <translation>%1 的 _class 属性请求 %2 所在的设备，但后者不在计算图中。Python 的导入器会拒绝它。</translation>
    </message>
</context>
<context>
    <name>process</name>
    <message>
        <source>It exited with status %1.</source>
        <translation>进程已退出，状态码为 %1。</translation>
    </message>
    <message>
        <source>It could not be started: %1.</source>
        <translation>进程无法启动：%1。</translation>
    </message>
    <message>
        <source>It was stopped at the time limit of %1 s.</source>
        <translation>进程达到 %1 秒的时限，已被停止。</translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>进程已取消。</translation>
    </message>
    <message>
        <source>It last printed: %1</source>
        <translation>最后的输出：%1</translation>
    </message>
    <message>
        <source>It was killed by signal %1 (%2), which the system sends when memory runs out.</source>
        <translation>进程被信号 %1（%2）终止，系统在内存耗尽时会发送该信号。</translation>
    </message>
    <message>
        <source>It was killed by signal %1 (%2).</source>
        <translation>进程被信号 %1（%2）终止。</translation>
    </message>
    <message>
        <source>It crashed with the code %1.</source>
        <translation>它崩溃了，代码为 %1。</translation>
    </message>
</context>
<context>
    <name>reasons</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No such folder</source>
        <translation>没有此文件夹</translation>
    </message>
    <message>
        <source>No such object</source>
        <translation>没有此对象</translation>
    </message>
    <message>
        <source>%1 holds no token</source>
        <translation>%1 中没有令牌</translation>
    </message>
    <message>
        <source>the metadata server</source>
        <translation>元数据服务器</translation>
    </message>
    <message>
        <source>%1 holds neither a user&apos;s credentials nor a service account&apos;s key</source>
        <translation>%1 中既没有用户凭据，也没有服务账号密钥</translation>
    </message>
    <message>
        <source>the gcloud command</source>
        <translation>gcloud 命令</translation>
    </message>
    <message>
        <source>%1 changed while it was being sent</source>
        <translation>%1 在发送期间发生了变化</translation>
    </message>
    <message>
        <source>%1 could not be read</source>
        <translation>无法读取 %1</translation>
    </message>
    <message>
        <source>%1 changed while it was being read</source>
        <translation>%1 在读取期间发生了变化</translation>
    </message>
    <message>
        <source>Not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>Not a local path</source>
        <translation>不是本地路径</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>it is protected by a password</source>
        <translation>文件受密码保护</translation>
    </message>
    <message>
        <source>unreadable data</source>
        <translation>数据无法读取</translation>
    </message>
    <message>
        <source>unreadable header</source>
        <translation>文件头无法读取</translation>
    </message>
    <message>
        <source>the opcode before byte %1 does not fit the pickle&apos;s stack</source>
        <translation>字节 %1 之前的操作码与 pickle 的栈不符</translation>
    </message>
    <message>
        <source>%1 changed while it was being copied</source>
        <translation>%1 在复制期间发生了变化</translation>
    </message>
    <message>
        <source>the copy lacks variables of the original</source>
        <translation>副本缺少原模型的部分变量</translation>
    </message>
    <message>
        <source>the copy failed its check with %1</source>
        <translation>副本未通过检查（%1）</translation>
    </message>
    <message>
        <source>its values are missing</source>
        <translation>其值缺失</translation>
    </message>
    <message>
        <source>its values are damaged</source>
        <translation>其值已损坏</translation>
    </message>
    <message>
        <source>its values do not fit %1</source>
        <translation>其值无法用 %1 表示</translation>
    </message>
    <message>
        <source>with no credentials, since %1</source>
        <translation>未使用凭据，因为 %1</translation>
    </message>
    <message>
        <source>with no credentials</source>
        <translation>未使用凭据</translation>
    </message>
    <message>
        <source>with the credentials from %1</source>
        <translation>使用来自 %1 的凭据</translation>
    </message>
    <message>
        <source>%1 is of the type %2, which needs the gcloud command</source>
        <translation>%1 的类型是 %2，需要 gcloud 命令</translation>
    </message>
    <message>
        <source>“gcloud auth application-default print-access-token” gave no token for %1</source>
        <translation>“gcloud auth application-default print-access-token”未能为 %1 提供令牌</translation>
    </message>
    <message>
        <source>No temporary file could be written in %1 (%2). Make room there, or set TMPDIR to another folder.</source>
        <translation>无法在 %1 中写入临时文件（%2）。请腾出空间，或将 TMPDIR 设为其他文件夹。</translation>
    </message>
    <message>
        <source>%1 values on a pickle&apos;s stack</source>
        <translation>%1 个值（在 pickle 的栈上）</translation>
    </message>
    <message>
        <source>a part claims a size of %1</source>
        <translation>某一部分声称有 %1</translation>
    </message>
    <message>
        <source>it shrank or had a read error while it was being read</source>
        <translation>文件在读取期间变短或读取失败</translation>
    </message>
    <message>
        <source>%1 levels of nested containers</source>
        <translation>%1 层封装</translation>
    </message>
    <message>
        <source>It is stored with Content-Encoding: gzip. Download it with “gcloud storage cp”, which decompresses it</source>
        <translation>它以 Content-Encoding: gzip 存储。请用“gcloud storage cp”下载，该命令会将其解压</translation>
    </message>
    <message>
        <source>unexpected response</source>
        <translation>响应不符合预期</translation>
    </message>
    <message>
        <source>this is a Requester Pays bucket; set GOOGLE_CLOUD_QUOTA_PROJECT to the project to bill</source>
        <translation>这是“请求者付费”存储桶；请将 GOOGLE_CLOUD_QUOTA_PROJECT 设为要计费的项目</translation>
    </message>
    <message>
        <source>the listing never ends</source>
        <translation>列表结果陷入循环</translation>
    </message>
    <message>
        <source>could not get a token for %1: %2</source>
        <translation>无法为 %1 获取令牌：%2</translation>
    </message>
    <message>
        <source>Google returned no token for %1: %2</source>
        <translation>Google 未为 %1 签发令牌：%2</translation>
    </message>
    <message>
        <source>the checksum of %1 did not match after the upload</source>
        <translation>%1 到达后的校验和不一致</translation>
    </message>
    <message>
        <source>the server did not start an upload</source>
        <translation>服务器未开始上传</translation>
    </message>
    <message>
        <source>the server keeps losing the upload session</source>
        <translation>服务器反复丢失上传会话</translation>
    </message>
    <message>
        <source>It uses a compression method that libarchive does not support (%1), which Windows uses for large files. Unpack it with unzip or 7-Zip, and open the result.</source>
        <translation>它使用了 libarchive 不支持的压缩方法（%1），Windows 压缩大文件时会这样做。请用 unzip 或 7-Zip 解压，然后打开解压结果。</translation>
    </message>
    <message>
        <source>byte %1 is not a pickle opcode</source>
        <translation>字节 %1 不是 pickle 操作码</translation>
    </message>
    <message>
        <source>The name points outside the folder</source>
        <translation>该名称指向文件夹之外</translation>
    </message>
    <message>
        <source>the record at byte %1 does not match its checksum</source>
        <translation>第 %1 字节处的记录与其校验和不符</translation>
    </message>
    <message>
        <source>no constant can have its type</source>
        <translation>常量不能是这种类型</translation>
    </message>
    <message>
        <source>Savelens cannot draw from its initializer, %1</source>
        <translation>Savelens 无法用其初始化器 %1 生成值</translation>
    </message>
    <message>
        <source>its shape is not known</source>
        <translation>其形状未知</translation>
    </message>
    <message>
        <source>it has more than %1 values to draw</source>
        <translation>需要生成的值超过 %1 个</translation>
    </message>
    <message>
        <source>Another program has locked it</source>
        <translation>文件已被另一个程序锁定</translation>
    </message>
    <message>
        <source>It is a batch file. Name the .exe that it starts</source>
        <translation>这是批处理文件。请指定它所启动的 .exe</translation>
    </message>
    <message>
        <source>This system allows no file to be called “%1”</source>
        <translation>此系统不允许文件名为“%1”</translation>
    </message>
    <message>
        <source>This disk cannot tell “%1” from another name in the copy</source>
        <translation>此磁盘无法区分“%1”与副本中的另一个名称</translation>
    </message>
    <message>
        <source>%1 gave no access key with its secret</source>
        <translation>%1 没有给出访问密钥及其私钥</translation>
    </message>
    <message>
        <source>AWS&apos;s files have no profile called “%1”</source>
        <translation>AWS 的文件中没有名为“%1”的配置文件</translation>
    </message>
    <message>
        <source>the environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>the profile “%1”</source>
        <translation>配置文件“%1”</translation>
    </message>
    <message>
        <source>the profile “%1” needs the aws command</source>
        <translation>配置文件“%1”需要 aws 命令</translation>
    </message>
    <message>
        <source>“%1” is not a region</source>
        <translation>“%1”不是区域</translation>
    </message>
</context>
<context>
    <name>repair</name>
    <message>
        <source>Nothing was written.</source>
        <translation>未写入任何文件。</translation>
    </message>
    <message>
        <source>The upload to %1 did not finish.</source>
        <translation>向 %1 的上传未完成。</translation>
    </message>
    <message>
        <source>The repaired %1 cannot be written as text.</source>
        <translation>修复后的 %1 无法写为文本。</translation>
    </message>
    <message>
        <source>%1 is inside the model, which Savelens never changes. Choose a folder outside it.</source>
        <translation>%1 位于模型内部，而 Savelens 从不更改模型。请选择模型之外的文件夹。</translation>
    </message>
    <message>
        <source>“%1” cannot replace “%2”: %3</source>
        <translation>无法用“%1”替换“%2”：%3</translation>
    </message>
    <message>
        <source>%1 is being paired with the other model, so it cannot be renamed too.</source>
        <translation>%1 正与另一个模型配对，因此不能同时重命名。</translation>
    </message>
    <message>
        <source>%1 and %2 would both be called %3.</source>
        <translation>%1 和 %2 都将被命名为 %3。</translation>
    </message>
    <message>
        <source>No variable would be left.</source>
        <translation>这样将不剩任何变量。</translation>
    </message>
    <message>
        <source>%1 has no saved variables that can be read in full.</source>
        <translation>%1 没有可完整读取的已保存变量。</translation>
    </message>
    <message>
        <source>A pairing needs a model to restore into.</source>
        <translation>配对需要指定恢复的目标模型。</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>rewritten</source>
        <translation>改写</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Rename %1 key: %2.</source>
        <translation>重命名 %1 个键：%2。</translation>
    </message>
    <message>
        <source>Rename %1 keys: %2.</source>
        <translation>重命名 %1 个键：%2。</translation>
    </message>
    <message>
        <source>Drop %1 key: %2.</source>
        <translation>删除 %1 个键：%2。</translation>
    </message>
    <message>
        <source>Drop %1 keys: %2.</source>
        <translation>删除 %1 个键：%2。</translation>
    </message>
    <message>
        <source>Drop %1 key of optimizer state: %2.</source>
        <translation>删除 %1 个优化器状态键：%2。</translation>
    </message>
    <message>
        <source>Drop %1 keys of optimizer state: %2.</source>
        <translation>删除 %1 个优化器状态键：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The copy&apos;s graph is that of %1.</source>
        <translation>副本使用 %1 的计算图。</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>The edited graph of %1 cannot be read back.</source>
        <translation>无法重新读取 %1 编辑后的计算图。</translation>
    </message>
    <message>
        <source>Savelens cannot write this format: %1.</source>
        <translation>Savelens 无法写入此格式：%1。</translation>
    </message>
    <message>
        <source>Two of these changes contradict each other at %1. Leave one of them out.</source>
        <translation>其中两项更改在 %1 处相互矛盾。请去掉其中一项。</translation>
    </message>
    <message>
        <source>“%1” is not a valid regular expression: %2.</source>
        <translation>“%1”不是有效的正则表达式：%2。</translation>
    </message>
    <message>
        <source>Savelens cannot tell whether this export wrote %1, so nothing was removed.</source>
        <translation>无法确定 %1 是否由本次导出写入，因此未删除任何内容。</translation>
    </message>
    <message>
        <source>These parts of the copy were left behind: %1.</source>
        <translation>副本的以下部分仍然存在：%1。</translation>
    </message>
    <message>
        <source>%1 has the shape %2, but %3 needs %4.</source>
        <translation>%1 的形状为 %2，而 %3 需要 %4。</translation>
    </message>
    <message>
        <source>%1 would be renamed to “%2”, which is not a valid name.</source>
        <translation>%1 将被命名为“%2”，但这不是有效的名称。</translation>
    </message>
    <message>
        <source>%1 cannot be renamed to %2, because that is the name of the object that contains %3.</source>
        <translation>%1 不能命名为 %2，因为那是包含 %3 的对象。</translation>
    </message>
    <message>
        <source>Savelens can rewrite the keys of checkpoints, but not of this format: %1.</source>
        <translation>Savelens 可改写检查点的键，但不能改写此格式的键：%1。</translation>
    </message>
    <message>
        <source>Pair %1 key as you chose, overriding any proposal: %2.</source>
        <translation>按您的选择配对 %1 个键，取代建议的配对：%2。</translation>
    </message>
    <message>
        <source>Pair %1 keys as you chose, overriding any proposal: %2.</source>
        <translation>按您的选择配对 %1 个键，取代建议的配对：%2。</translation>
    </message>
    <message>
        <source>The previous %1 is kept under replaced/.</source>
        <translation>原名为 %1 的内容保留在 replaced/ 下。</translation>
    </message>
    <message>
        <source>The optimizer stores its slots by index, so they are left unchanged. If the layers will change, strip the optimizer&apos;s state too.</source>
        <translation>优化器按编号保存槽变量，因此它们会保留。如果要更改层，请同时删除优化器状态。</translation>
    </message>
    <message>
        <source>%1 cannot be listed (%2), so a copy would be incomplete.</source>
        <translation>无法列出 %1 的内容（%2），因此副本会不完整。</translation>
    </message>
    <message>
        <source>Clear all devices, including those in functions, so that TensorFlow chooses them.</source>
        <translation>清除所有设备设置（包括函数中的），全部交由 TensorFlow 选择。</translation>
    </message>
    <message>
        <source>TensorFlow would read %1 as a glob pattern and not find the copy. Choose a path without [ ] or \.</source>
        <translation>TensorFlow 会把 %1 当作通配模式，从而找不到副本。请选择不含 [ ] 或 \ 的路径。</translation>
    </message>
    <message>
        <source>Not applied, because the copy lacks the original&apos;s graph: %1.</source>
        <translation>由于副本不含原模型的计算图，以下各项未应用：%1。</translation>
    </message>
    <message>
        <source>The graph is changed to restore the new keys; its variables keep their names.</source>
        <translation>计算图会被更改为恢复新的键，变量名保持不变。</translation>
    </message>
    <message>
        <source>The copy is a checkpoint without the graph, which still asks for the old keys.</source>
        <translation>副本是不含计算图的检查点，因为原计算图仍然请求旧的键。</translation>
    </message>
    <message>
        <source>Constants left to move after the other changes: %1.</source>
        <translation>完成其他更改后仍需移动的常量数：%1。</translation>
    </message>
    <message>
        <source>A damaged model is not converted.</source>
        <translation>已损坏的模型不会被转换。</translation>
    </message>
    <message>
        <source>Keys and devices cannot be changed while the model is converted.</source>
        <translation>转换模型时不能更改键和设备。</translation>
    </message>
    <message>
        <source>Write the model as %1 for %2.</source>
        <translation>将模型写为供 %2 使用的%1。</translation>
    </message>
    <message>
        <source>A new key would take the place of an object that holds other variables, and no restore would find those. Choose another name.</source>
        <translation>新键会取代一个含有其他变量的对象，使这些变量无法再被恢复。请换一个名称。</translation>
    </message>
    <message>
        <source>Constants can move only if the copy keeps its graph, and the graph cannot be adapted to these key changes. Leave out one or the other.</source>
        <translation>只有副本保留其计算图时才能移动常量，而计算图无法适配这些键的更改。请去掉其中一项。</translation>
    </message>
    <message>
        <source>It cannot stay a SavedModel, because %1.</source>
        <translation>它无法保持为 SavedModel，因为%1。</translation>
    </message>
    <message>
        <source>The copy stays a SavedModel, whose objects follow the keys.</source>
        <translation>副本仍是 SavedModel，其对象随键一同更改。</translation>
    </message>
    <message>
        <source>The copy is a checkpoint.</source>
        <translation>副本是检查点。</translation>
    </message>
    <message>
        <source>The keys cannot change while the object graph is lost. Repair that first, and then change the keys of the copy.</source>
        <translation>对象图丢失时无法更改键。请先修复对象图，再更改副本的键。</translation>
    </message>
    <message>
        <source>%1 is no plain variable</source>
        <translation>%1 不是普通变量</translation>
    </message>
    <message>
        <source>Keras would not load it without %1</source>
        <translation>缺少 %1 时 Keras 无法加载它</translation>
    </message>
    <message>
        <source>its function %1 uses %2</source>
        <translation>其函数 %1 使用了 %2</translation>
    </message>
    <message>
        <source>its restore function cannot be changed</source>
        <translation>其恢复函数无法更改</translation>
    </message>
    <message>
        <source>a new name is that of another of its attributes</source>
        <translation>某个新名称与它的另一个属性同名</translation>
    </message>
    <message>
        <source>The XLA module of %1 has changed since it was read.</source>
        <translation>%1 的 XLA 模块在读取之后已被更改。</translation>
    </message>
    <message>
        <source>Cut out %1 node that initializes or updates a variable: %2.</source>
        <translation>剪除 %1 个初始化或更新变量的节点：%2。</translation>
    </message>
    <message>
        <source>Cut out %1 nodes that initialize or update variables: %2.</source>
        <translation>剪除 %1 个初始化或更新变量的节点：%2。</translation>
    </message>
    <message>
        <source>The name %1 is reserved for loaders.</source>
        <translation>名称 %1 保留给加载程序使用。</translation>
    </message>
    <message>
        <source>Two signatures would be called %1.</source>
        <translation>将有两个签名都叫 %1。</translation>
    </message>
    <message>
        <source>%1 has no signature %2.</source>
        <translation>%1 没有签名 %2。</translation>
    </message>
    <message>
        <source>Drop the signature %1.</source>
        <translation>删除签名 %1。</translation>
    </message>
    <message>
        <source>Rename the signature %1 to %2.</source>
        <translation>将签名 %1 重命名为 %2。</translation>
    </message>
    <message>
        <source>Values are not taken from a damaged model.</source>
        <translation>不会从损坏的模型中取值。</translation>
    </message>
    <message>
        <source>%1 is damaged. Open it to see how.</source>
        <translation>%1 已损坏。打开它可查看详情。</translation>
    </message>
    <message>
        <source>The copy is the other model, so only its values can be chosen. Change the rest in the copy.</source>
        <translation>副本是另一个模型，因此只能选择它的值。其余更改请在副本中进行。</translation>
    </message>
    <message>
        <source>%1 has no step %2.</source>
        <translation>%1 没有 %2 这一步。</translation>
    </message>
    <message>
        <source>%1 has other keys than the open step. Open it, and export from there.</source>
        <translation>%1 的键与当前打开的步不同。请打开它，再从那里导出。</translation>
    </message>
    <message>
        <source>Make %1 the latest step.</source>
        <translation>将 %1 设为最新一步。</translation>
    </message>
    <message>
        <source>No key or variable name matches “%1”.</source>
        <translation>没有键或变量名与“%1”匹配。</translation>
    </message>
    <message>
        <source>The functions of a SavedModel know %1 by that name, so only its key, %2, can be renamed.</source>
        <translation>SavedModel 的函数以该名称引用 %1，因此只能重命名它的键 %2。</translation>
    </message>
    <message>
        <source>Rename %1 variable: %2. Its key stays, since a restore goes by that.</source>
        <translation>重命名 %1 个变量：%2。其键保持不变，因为恢复依据的是键。</translation>
    </message>
    <message>
        <source>Rename %1 variables: %2. Their keys stay, since a restore goes by those.</source>
        <translation>重命名 %1 个变量：%2。它们的键保持不变，因为恢复依据的是键。</translation>
    </message>
    <message>
        <source>Specify a new folder for the copy: on this machine, or as gs://bucket/folder or s3://bucket/folder.</source>
        <translation>请为副本指定新文件夹：可以在本机上，也可以是 gs://bucket/folder 或 s3://bucket/folder。</translation>
    </message>
    <message>
        <source>A bucket would treat the “//”, “.” or “..” in %1 as part of the name. Remove it.</source>
        <translation>存储桶会把 %1 中的“//”、“.”或“..”当作名称。请将其去掉。</translation>
    </message>
</context>
<context>
    <name>report</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Written by Savelens %1.</source>
        <translation>由 Savelens %1 生成。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Packed in</source>
        <translation>打包于</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>写入方</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>TensorFlow says:</source>
        <translation>TensorFlow 报错：</translation>
    </message>
    <message>
        <source>What to change:</source>
        <translation>修改建议：</translation>
    </message>
    <message>
        <source>Repair:</source>
        <translation>修复：</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标环境</translation>
    </message>
    <message>
        <source>Matched against</source>
        <translation>匹配对象</translation>
    </message>
    <message>
        <source>Affects:</source>
        <translation>涉及：</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>restore</name>
    <message>
        <source>not reached</source>
        <translation>未执行到</translation>
    </message>
    <message>
        <source>verified</source>
        <translation>已验证</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>key missing</source>
        <translation>键缺失</translation>
    </message>
    <message>
        <source>never saved</source>
        <translation>从未保存</translation>
    </message>
    <message>
        <source>wrong shape</source>
        <translation>形状错误</translation>
    </message>
    <message>
        <source>wrong type</source>
        <translation>类型错误</translation>
    </message>
    <message>
        <source>values missing</source>
        <translation>值缺失</translation>
    </message>
    <message>
        <source>bad checksum</source>
        <translation>校验和错误</translation>
    </message>
    <message>
        <source>does not fit its shape</source>
        <translation>与形状不符</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>The test cannot run on a GPU.</source>
        <translation>测试无法在 GPU 上运行。</translation>
    </message>
    <message>
        <source>%1 has variables, but no checkpoint to restore them from. Open the checkpoint.</source>
        <translation>%1 有变量，但没有可用于恢复的检查点。请打开检查点。</translation>
    </message>
    <message>
        <source>TensorFlow would put none of this model&apos;s tensors on a GPU.</source>
        <translation>TensorFlow 不会将此模型的任何张量放到 GPU 上。</translation>
    </message>
    <message>
        <source>The checkpoint lacks keys that the restore asks for</source>
        <translation>检查点缺少恢复所需的键</translation>
    </message>
    <message>
        <source>Declare each variable with the type that it was saved with, and cast it afterwards.</source>
        <translation>请按保存时的类型声明每个变量，之后再转换类型。</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s object graph</source>
        <translation>检查点的对象图</translation>
    </message>
    <message>
        <source>The graph tagged [%1]</source>
        <translation>标签为 [%1] 的计算图</translation>
    </message>
    <message>
        <source>The graph in %1</source>
        <translation>%1 中的计算图</translation>
    </message>
    <message>
        <source>%2 asks for %1 key that the checkpoint does not have: %3.</source>
        <translation>%2请求的 %1 个键不在检查点中：%3。</translation>
    </message>
    <message>
        <source>%2 asks for %1 keys that the checkpoint does not have: %3.</source>
        <translation>%2请求的 %1 个键不在检查点中：%3。</translation>
    </message>
    <message>
        <source>%1 is a weight, but the Saver leaves it out. The restore succeeds, and the variable keeps its initial value, or has none.</source>
        <translation>%1 是权重，但 Saver 遗漏了它。恢复会成功，但该变量仍为初始值，或根本没有值。</translation>
    </message>
    <message>
        <source>%1 are weights, but the Saver leaves them out. The restore succeeds, and they keep their initial values, or have none.</source>
        <translation>%1 是权重，但 Saver 遗漏了它们。恢复会成功，但它们仍为初始值，或根本没有值。</translation>
    </message>
    <message>
        <source>%1 more differs too.</source>
        <translation>另有 %1 个也不一致。</translation>
    </message>
    <message>
        <source>%1 more differ too.</source>
        <translation>另有 %1 个也不一致。</translation>
    </message>
    <message>
        <source>Rename %1 key: %2.</source>
        <translation>重命名 %1 个键：%2。</translation>
    </message>
    <message>
        <source>Rename %1 keys: %2.</source>
        <translation>重命名 %1 个键：%2。</translation>
    </message>
    <message>
        <source>Build the model with the layers that it was saved with. To load just those that have kept their names, pass by_name=True to load_weights.</source>
        <translation>请按保存时的层构建模型。如果只想加载名称未变的层，请向 load_weights 传入 by_name=True。</translation>
    </message>
    <message>
        <source>The network was built twice, and only one copy was trained</source>
        <translation>网络构建了两次，只有一份经过训练</translation>
    </message>
    <message>
        <source>Build the model once, and pass its outputs around. In a notebook, call tf.reset_default_graph() at the top of the cell that builds it.</source>
        <translation>请只构建一次模型，并复用其输出。在笔记本中，请在构建模型的单元格开头调用 tf.reset_default_graph()。</translation>
    </message>
    <message>
        <source>Give every variable a name of its own, and do not create variables while looping over a set or an unordered dict.</source>
        <translation>请为每个变量单独命名，不要在遍历集合（set）或无序字典时创建变量。</translation>
    </message>
    <message>
        <source>A program that builds it once gets the trained values. One that imports this graph must pick the right copy.</source>
        <translation>只构建一次网络的程序会得到训练后的值。导入此计算图的程序则必须选对其中的一份。</translation>
    </message>
    <message>
        <source>Match the checkpoint to that program&apos;s graph to be sure.</source>
        <translation>将检查点与该程序的计算图匹配即可确认。</translation>
    </message>
    <message>
        <source>Memory of each device</source>
        <translation>各设备的内存</translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation>%1 可用，共 %2</translation>
    </message>
    <message>
        <source>Needs %1 · %2</source>
        <translation>需要 %1 · %2</translation>
    </message>
    <message>
        <source>Restored %1 · %2 before</source>
        <translation>已恢复 %1 · 此前 %2</translation>
    </message>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>%1 · compute capability %2</source>
        <translation>%1 · 计算能力 %2</translation>
    </message>
    <message>
        <source>Cannot be used: %1</source>
        <translation>无法使用：%1</translation>
    </message>
    <message>
        <source>Also check in TensorFlow…</source>
        <translation>同时在 TensorFlow 中检查…</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Where to restore</source>
        <translation>恢复位置</translation>
    </message>
    <message>
        <source>On all GPUs</source>
        <translation>在所有 GPU 上</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>在 CPU 上</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Looking for GPUs…</source>
        <translation>正在查找 GPU…</translation>
    </message>
    <message>
        <source>The test cannot run.</source>
        <translation>测试无法运行。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Loading the model in TensorFlow…</source>
        <translation>正在 TensorFlow 中加载模型…</translation>
    </message>
    <message>
        <source>It is unlikely to fit.</source>
        <translation>内存很可能不够。</translation>
    </message>
    <message>
        <source>Start the test to see at which tensor memory runs out.</source>
        <translation>开始测试即可查看内存会在哪个张量处耗尽。</translation>
    </message>
    <message>
        <source>Ready to restore on the CPU.</source>
        <translation>已准备好在 CPU 上恢复。</translation>
    </message>
    <message>
        <source>Ready to restore.</source>
        <translation>已准备好恢复。</translation>
    </message>
    <message>
        <source>%1 tensor, %2.</source>
        <translation>%1 个张量，%2。</translation>
    </message>
    <message>
        <source>%1 tensors, %2.</source>
        <translation>%1 个张量，%2。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The test</source>
        <translation>测试内容</translation>
    </message>
    <message>
        <source>No GPU</source>
        <translation>无 GPU</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>未证明</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Type and shape</source>
        <translation>类型和形状</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>CPU, by type</source>
        <translation>CPU（因类型）</translation>
    </message>
    <message>
        <source>several devices</source>
        <translation>多个设备</translation>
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
        <translation>未保存，已跳过</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐量</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>wrong variable</source>
        <translation>变量错位</translation>
    </message>
    <message>
        <source>Keep the graph and the checkpoint from the same save together. If variables were added or renamed since, restore with a var_list of the saved ones, and initialize the others.</source>
        <translation>请将同一次保存的计算图和检查点放在一起。如果此后添加或重命名了变量，请用 var_list 只恢复已保存的变量，并初始化其余变量。</translation>
    </message>
    <message>
        <source>Saved tensors and their variables have different shapes</source>
        <translation>保存的张量与其变量的形状不同</translation>
    </message>
    <message>
        <source>Build the model with the sizes that it was trained with. To change a layer, leave its variables out of the restore and retrain them.</source>
        <translation>请按训练时的尺寸构建模型。要更改某个层，请在恢复时排除其变量，并重新训练它们。</translation>
    </message>
    <message>
        <source>Saved tensors and their variables have different types</source>
        <translation>保存的张量与其变量的类型不同</translation>
    </message>
    <message>
        <source>Trained variables were never saved</source>
        <translation>参与训练的变量从未保存</translation>
    </message>
    <message>
        <source>Create the Saver after the whole model, since it covers only the variables that exist at that point, and do not pass a var_list that omits these. Their trained values are lost, unless another checkpoint has them.</source>
        <translation>Saver 只涵盖创建时已存在的变量，因此请在构建完整个模型之后再创建它，且不要传入遗漏这些变量的 var_list。除非其他检查点中存有这些变量，否则它们的训练成果已丢失。</translation>
    </message>
    <message>
        <source>%1 was saved as %2, but its variable is %3.</source>
        <translation>%1 保存为 %2，而其变量为 %3。</translation>
    </message>
    <message>
        <source>%2 would fit %1, but the evidence is too weak. Pair them yourself if you know that they match.</source>
        <translation>%2 可与 %1 匹配，但依据不足。如果您能确定，请手动配对。</translation>
    </message>
    <message>
        <source>%2 would each fit %1, and Savelens does not guess. Pair the right one yourself if you know it.</source>
        <translation>%2 都可与 %1 匹配，Savelens 不作猜测。如果您能确定，请手动配对。</translation>
    </message>
    <message>
        <source>Convert %1 without changing any value.</source>
        <translation>转换 %1，值不会改变。</translation>
    </message>
    <message>
        <source>TensorFlow restores this silently. The ops that use the variable then fail, or compute with the wrong shape.</source>
        <translation>TensorFlow 恢复时不会有任何提示。随后，使用该变量的算子会失败，或按错误的形状计算。</translation>
    </message>
    <message>
        <source>Use the optimizer of the same name from tf.keras.optimizers.legacy. Or strip the optimizer&apos;s state from the checkpoint, so that the optimizer starts from scratch.</source>
        <translation>请使用 tf.keras.optimizers.legacy 中的同名优化器。也可以从检查点中删除优化器状态，让优化器从头开始。</translation>
    </message>
    <message>
        <source>Variables are identified only by their creation order</source>
        <translation>变量仅靠创建顺序区分</translation>
    </message>
    <message>
        <source>Training updates %1. The graph contains a second copy of the same structure, with %2, which it never trains.</source>
        <translation>训练更新的是 %1。计算图中还有一份相同的结构，包含 %2，但图中没有任何节点训练它。</translation>
    </message>
    <message>
        <source>This is expected for a target network, whose weights the program sets. Otherwise, predict with the trained copy.</source>
        <translation>如果这是由程序填充的目标网络，则属正常。否则，请用经过训练的那一份进行预测。</translation>
    </message>
    <message>
        <source>%1 silently gets the untrained values.</source>
        <translation>%1 会得到未经训练的值，且不会报错。</translation>
    </message>
    <message>
        <source>A program that builds it once silently gets the untrained values. To repair this, match the checkpoint to that program&apos;s graph.</source>
        <translation>只构建一次网络的程序会得到未经训练的值，且不会报错。将检查点与该程序的计算图匹配即可修复。</translation>
    </message>
    <message>
        <source>In %2, %1 variable has the saved name of a different variable, so it gets the wrong weights.</source>
        <translation>%2 中有 %1 个变量使用了另一个变量的名称，因此会得到错误的权重。</translation>
    </message>
    <message>
        <source>In %2, %1 variables have the saved names of different variables, so they get the wrong weights.</source>
        <translation>%2 中有 %1 个变量使用了其他变量的名称，因此会得到错误的权重。</translation>
    </message>
    <message>
        <source>From the structure of the two graphs, the correct mapping is: %1.</source>
        <translation>根据在两个计算图中的位置，键的对应关系应为：%1。</translation>
    </message>
    <message>
        <source>%1 have auto-generated names and the same shape and type. A program that creates them in a different order silently gets them swapped.</source>
        <translation>%1 的名称是自动生成的，且形状和类型相同。如果程序以不同的顺序创建它们，值就会互换，且不会报错。</translation>
    </message>
    <message>
        <source>contains NaN</source>
        <translation>含 NaN</translation>
    </message>
    <message>
        <source>changed in transfer</source>
        <translation>传输中被改变</translation>
    </message>
    <message>
        <source>A new process puts each tensor where TensorFlow would, keeps them all in memory at once, and verifies each one on its device. Nothing from the model is run.</source>
        <translation>由一个新进程按 TensorFlow 的方式放置每个张量，将它们同时保留在内存中，并逐个就地检查。不会运行模型中的任何内容。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>目标设备</translation>
    </message>
    <message>
        <source>Drawn as tensors are restored</source>
        <translation>随张量载入实时绘制</translation>
    </message>
    <message>
        <source>%1 trainable weight was dropped: %2. A restore from the copy leaves it at its initial value, without a word.</source>
        <translation>删除了 %1 个可训练权重：%2。从副本恢复时，它会保持初始值，且没有任何提示。</translation>
    </message>
    <message>
        <source>%1 trainable weights were dropped: %2. A restore from the copy leaves them at their initial values, without a word.</source>
        <translation>删除了 %1 个可训练权重：%2。从副本恢复时，它们会保持初始值，且没有任何提示。</translation>
    </message>
    <message>
        <source>Trainable weights were dropped</source>
        <translation>可训练权重已被删除</translation>
    </message>
    <message>
        <source>Nothing, if they are to be trained anew. To remove only the optimizer, strip its state instead: Keras 3 keeps the weights themselves under optimizer/.</source>
        <translation>如果要重新训练它们，则无需更改。若只想去掉优化器，请改为删除优化器状态：Keras 3 把权重本身保存在 optimizer/ 之下。</translation>
    </message>
    <message>
        <source>Write the weights into a copy of %1, each into the layer that it belongs to.</source>
        <translation>将权重写入 %1 的副本，各归其所属的层。</translation>
    </message>
    <message>
        <source>To fine-tune, export a copy in which what has no source keeps its new value: --keep-new, or the Match page.</source>
        <translation>若要微调，请导出一个让没有来源的变量保留新值的副本：使用 --keep-new 或“匹配”页。</translation>
    </message>
    <message>
        <source>Keras pairs layers by their position, and not by their names. %1 has them in other places, so it gets %2.</source>
        <translation>Keras 按位置而不是名称配对各层。%1 中它们的位置不同，因此会得到 %2。</translation>
    </message>
    <message>
        <source>The shapes fit, so nothing warns of it.</source>
        <translation>形状相符，因此不会有任何警告。</translation>
    </message>
    <message>
        <source>Layers get each other&apos;s weights</source>
        <translation>各层得到了其他层的权重</translation>
    </message>
    <message>
        <source>Build the layers in the order in which they were saved, or load a repaired copy.</source>
        <translation>请按保存时的顺序构建各层，或加载修复后的副本。</translation>
    </message>
</context>
<context>
    <name>result</name>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>测试已取消。</translation>
    </message>
    <message>
        <source>The restore failed on %1.</source>
        <translation>在 %1 上恢复失败。</translation>
    </message>
    <message>
        <source>Nothing could be restored.</source>
        <translation>未能恢复任何内容。</translation>
    </message>
    <message>
        <source>The test failed, though no tensor is at fault.</source>
        <translation>测试失败，但张量都没有问题。</translation>
    </message>
    <message>
        <source>The model has no tensor to restore.</source>
        <translation>模型没有可恢复的张量。</translation>
    </message>
    <message>
        <source>The restore passed on %1.</source>
        <translation>在 %1 上恢复成功。</translation>
    </message>
    <message>
        <source>%1 tensor verified</source>
        <translation>%1 个张量已验证</translation>
    </message>
    <message>
        <source>%1 tensors verified</source>
        <translation>%1 个张量已验证</translation>
    </message>
    <message>
        <source>%1, %2 failed</source>
        <translation>%1，%2 个失败</translation>
    </message>
    <message>
        <source>%1, %2 not reached</source>
        <translation>%1，%2 个未执行到</translation>
    </message>
    <message>
        <source>%1, %2 skipped</source>
        <translation>%1，%2 个已跳过</translation>
    </message>
    <message>
        <source>%1. %2 in %3.</source>
        <translation>%1。共 %2，用时 %3。</translation>
    </message>
    <message>
        <source>No GPU was used.</source>
        <translation>未使用 GPU。</translation>
    </message>
    <message>
        <source>This build has no kernel for %1 (compute capability %2), so its tensors were copied back and verified on the host.</source>
        <translation>此构建版本没有适用于 %1（计算能力 %2）的内核，因此其上的张量是复制回主机后验证的。</translation>
    </message>
    <message>
        <source>%1 tensor has a type that TensorFlow keeps on the host, and was checked there.</source>
        <translation>%1 个张量因其类型会被 TensorFlow 留在主机上，已在主机上检查。</translation>
    </message>
    <message>
        <source>%1 tensors have types that TensorFlow keeps on the host, and were checked there.</source>
        <translation>%1 个张量因其类型会被 TensorFlow 留在主机上，已在主机上检查。</translation>
    </message>
    <message>
        <source>%1 key that the graph does not use was checked on the host.</source>
        <translation>计算图未使用的 %1 个键已在主机上检查。</translation>
    </message>
    <message>
        <source>%1 keys that the graph does not use were checked on the host.</source>
        <translation>计算图未使用的 %1 个键已在主机上检查。</translation>
    </message>
    <message>
        <source>Skipped, since the restore leaves them out: %1.</source>
        <translation>因不在恢复范围内而跳过：%1。</translation>
    </message>
    <message>
        <source>Only that the graph can be read.</source>
        <translation>仅证明计算图可以读取。</translation>
    </message>
    <message>
        <source>The tensors reach the memory of %1 bit for bit, and fit there together.</source>
        <translation>张量已载入 %1 的内存，逐位一致，且能同时容纳。</translation>
    </message>
    <message>
        <source>That the predictions are right. If they are not, look in your program: does it run an initializer after the restore, or number its vocabulary or labels by looping over a set? Does it create unnamed variables in another order, or build the graph twice?</source>
        <translation>预测结果是否正确。如果不正确，请检查您的程序：是否在恢复之后运行了初始化器？是否通过遍历集合（set）为词表或类别标签编号？是否以不同的顺序创建了未命名的变量，或构建了两次计算图？</translation>
    </message>
    <message>
        <source>That the predictions are right, or that these weights fit the layers that Keras will build.</source>
        <translation>预测结果是否正确，以及这些权重是否与 Keras 将构建的层匹配。</translation>
    </message>
    <message>
        <source>There is no graph here, so nothing shows that the keys fit your model.</source>
        <translation>此处没有计算图，因此无法证明这些键与您的模型匹配。</translation>
    </message>
    <message>
        <source>Nothing ran on a GPU.</source>
        <translation>未在 GPU 上运行任何内容。</translation>
    </message>
    <message>
        <source>Running the model takes more memory than its variables do.</source>
        <translation>运行模型所需的内存多于其变量占用的内存。</translation>
    </message>
    <message>
        <source>The tensors reach the memory of %1 bit for bit.</source>
        <translation>张量逐位无误地到达 %1 的内存。</translation>
    </message>
    <message>
        <source>The test stopped unexpectedly.</source>
        <translation>测试意外中断。</translation>
    </message>
    <message>
        <source>The tensors restore on %1, but TensorFlow may reject the graph.</source>
        <translation>张量可在 %1 上恢复，但 TensorFlow 可能会拒绝此计算图。</translation>
    </message>
    <message>
        <source>The restore passed on %1, with warnings.</source>
        <translation>在 %1 上恢复成功，但有警告。</translation>
    </message>
    <message>
        <source>It was skipped when numbering the model&apos;s GPUs.</source>
        <translation>为模型的 GPU 编号时已跳过它。</translation>
    </message>
    <message>
        <source>Every key that the model&apos;s restore asks for is present, with the right shape and type.</source>
        <translation>模型恢复所需的每个键都存在，且形状和类型正确。</translation>
    </message>
</context>
<context>
    <name>run</name>
    <message>
        <source>Layers against steps</source>
        <translation>各层随训练步的变化</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>How did the training go?</source>
        <translation>训练进行得如何？</translation>
    </message>
    <message>
        <source>%1 of %2 steps read</source>
        <translation>已读取 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Diverged at %1</source>
        <translation>在 %1 发散</translation>
    </message>
    <message>
        <source>%1 step</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 步</translation>
    </message>
    <message>
        <source>%1 is being written.</source>
        <translation>%1 正在写入。</translation>
    </message>
    <message>
        <source>Resume from here…</source>
        <translation>从此处继续…</translation>
    </message>
    <message>
        <source>What is plotted</source>
        <translation>绘制的内容</translation>
    </message>
    <message>
        <source>The step to resume from</source>
        <translation>要从中继续的步</translation>
    </message>
    <message>
        <source>Download and read the steps</source>
        <translation>下载并读取各步</translation>
    </message>
    <message>
        <source>Read the steps</source>
        <translation>读取各步</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>%1 of each layer</source>
        <translation>各层的%1</translation>
    </message>
    <message>
        <source>By layer: the stronger the blue, the larger the change</source>
        <translation>按层：蓝色越深，变化越大</translation>
    </message>
    <message>
        <source>Since its first step: blue has grown, and brown has shrunk</source>
        <translation>与第一步相比：蓝色为增大，棕色为减小</translation>
    </message>
    <message>
        <source>red is not finite</source>
        <translation>红色为非有限值</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>Largest value</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Change per step</source>
        <translation>每步变化</translation>
    </message>
</context>
<context>
    <name>savedmodel</name>
    <message>
        <source>The SavedModel&apos;s graph is missing</source>
        <translation>SavedModel 的计算图缺失</translation>
    </message>
    <message>
        <source>The SavedModel&apos;s variables are missing</source>
        <translation>SavedModel 的变量缺失</translation>
    </message>
    <message>
        <source>A file that the model reads is missing</source>
        <translation>模型要读取的文件缺失</translation>
    </message>
    <message>
        <source>A SavedModel is the whole folder. Copy assets/ with it.</source>
        <translation>SavedModel 是整个文件夹。请一并复制 assets/。</translation>
    </message>
    <message>
        <source>The SavedModel has nothing to serve</source>
        <translation>SavedModel 没有可用于服务的内容</translation>
    </message>
    <message>
        <source>Pass signatures= to tf.saved_model.save, with a tf.function that has an input_signature.</source>
        <translation>请向 tf.saved_model.save 传入 signatures=，其值为带 input_signature 的 tf.function。</translation>
    </message>
    <message>
        <source>No graph is tagged for serving</source>
        <translation>没有带服务标签的计算图</translation>
    </message>
    <message>
        <source>Export with tags=[&quot;serve&quot;], or name the graph&apos;s own tags when you load it.</source>
        <translation>请用 tags=[&quot;serve&quot;] 导出，或在加载时指定计算图自身的标签。</translation>
    </message>
    <message>
        <source>%1 reads %2, which was never saved with the model and is not on this machine.</source>
        <translation>%1 会读取 %2，该文件从未随模型保存，本机上也没有。</translation>
    </message>
    <message>
        <source>Wrap the path in tf.saved_model.Asset. In TensorFlow 1, pass the ASSET_FILEPATHS collection as assets_collection.</source>
        <translation>请用 tf.saved_model.Asset 封装该路径。在 TensorFlow 1 中，请将 ASSET_FILEPATHS 集合作为 assets_collection 传入。</translation>
    </message>
    <message>
        <source>%1 has no signature. Python can load it, but TensorFlow Serving and the converters have nothing to call.</source>
        <translation>%1 没有签名。Python 可以加载它，但 TensorFlow Serving 和各转换器没有可调用的入口。</translation>
    </message>
    <message>
        <source>That is usual for a TensorFlow Hub module.</source>
        <translation>这在 TensorFlow Hub 模块中很常见。</translation>
    </message>
    <message>
        <source>Pass the tags as a list: [&quot;serve&quot;], not &quot;serve&quot;.</source>
        <translation>请以列表形式传入标签：应为 [&quot;serve&quot;]，而不是 &quot;serve&quot;。</translation>
    </message>
    <message>
        <source>Copy the whole folder. A .gitignore rule for *.pb keeps the graph out of a repository, and an export that fails may write only the variables.</source>
        <translation>请复制整个文件夹。针对 *.pb 的 .gitignore 规则会使计算图无法进入仓库；导出失败时也可能只写入了变量。</translation>
    </message>
    <message>
        <source>A SavedModel is the whole folder. Copy variables/ along with saved_model.pb.</source>
        <translation>SavedModel 是整个文件夹。请将 variables/ 与 saved_model.pb 一起复制。</translation>
    </message>
    <message>
        <source>variables/variables.index is missing. tf.saved_model.load reads it even for a model that has no variables.</source>
        <translation>variables/variables.index 不存在。即使模型没有变量，tf.saved_model.load 也会读取它。</translation>
    </message>
    <message>
        <source>The graph has %1 variable, but variables/variables.index is missing. TensorFlow Serving loads such a model, then fails at the first request.</source>
        <translation>计算图有 %1 个变量，但 variables/variables.index 不存在。TensorFlow Serving 能加载这样的模型，但会在第一次请求时失败。</translation>
    </message>
    <message>
        <source>The graph has %1 variables, but variables/variables.index is missing. TensorFlow Serving loads such a model, then fails at the first request.</source>
        <translation>计算图有 %1 个变量，但 variables/variables.index 不存在。TensorFlow Serving 能加载这样的模型，但会在第一次请求时失败。</translation>
    </message>
    <message>
        <source>The graph lists the asset %1, which is missing.</source>
        <translation>计算图列出了资源文件 %1，但它不存在。</translation>
    </message>
    <message>
        <source>The graph lists the assets %1, which are missing.</source>
        <translation>计算图列出了资源文件 %1，但它们不存在。</translation>
    </message>
    <message>
        <source>%1 reads %2, which is outside the model and will not be copied with it.</source>
        <translation>%1 会读取 %2，该文件位于模型之外，不会随模型迁移。</translation>
    </message>
    <message>
        <source>Loaders ask for the tag “serve”, but %1 has only %2.</source>
        <translation>加载器请求的标签是“serve”，而 %1 只有 %2。</translation>
    </message>
    <message>
        <source>The string “serve” was treated as a list of one-letter tags.</source>
        <translation>字符串“serve”被当成了字母列表。</translation>
    </message>
    <message>
        <source>Replace the one-letter tags with the tag “serve”.</source>
        <translation>将这些字母替换为单个标签“serve”。</translation>
    </message>
    <message>
        <source>The folder has variables/, but no saved_model.pb or saved_model.pbtxt. The variables can still be read as a checkpoint.</source>
        <translation>文件夹中有 variables/，但没有 saved_model.pb 或 saved_model.pbtxt。这些变量仍可作为检查点读取。</translation>
    </message>
    <message>
        <source>The SavedModel has the slots of an old optimizer</source>
        <translation>SavedModel 含有旧版优化器的槽变量</translation>
    </message>
    <message>
        <source>Install tf_keras and import it before you load the model, or save with include_optimizer=False.</source>
        <translation>请安装 tf_keras 并在加载模型前导入它，或用 include_optimizer=False 保存。</translation>
    </message>
    <message>
        <source>The files do not match their fingerprint</source>
        <translation>文件与其指纹不符</translation>
    </message>
    <message>
        <source>Unless the model was edited on purpose, copy the whole folder again from its source. After an edit, delete fingerprint.pb.</source>
        <translation>除非模型是有意修改的，否则请从来源重新复制整个文件夹。修改之后请删除 fingerprint.pb。</translation>
    </message>
    <message>
        <source>Most programs ask for “serving_default”, but this model has only %1.</source>
        <translation>多数程序请求“serving_default”，但此模型只有 %1。</translation>
    </message>
    <message>
        <source>The SavedModel has no default signature</source>
        <translation>SavedModel 没有默认签名</translation>
    </message>
    <message>
        <source>Ask for it by name, as in model.signatures[%1].</source>
        <translation>请按名称获取，例如 model.signatures[%1]。</translation>
    </message>
    <message>
        <source>It was saved with an optimizer from before Keras 2.11. tf.saved_model.load can revive its slots only through Keras 2, which TensorFlow no longer brings since 2.16. A Session is not affected.</source>
        <translation>保存时使用了 Keras 2.11 之前的优化器。tf.saved_model.load 只能借助 Keras 2 重建其槽变量，而 TensorFlow 自 2.16 起不再附带 Keras 2。Session 不受影响。</translation>
    </message>
    <message>
        <source>It was saved with an optimizer that no loader can revive, such as one of tf.compat.v1.train, so tf.saved_model.load fails on its slots. A Session is not affected.</source>
        <translation>保存时使用了任何加载器都无法重建的优化器（例如 tf.compat.v1.train 中的），因此 tf.saved_model.load 会在其槽变量处失败。Session 不受影响。</translation>
    </message>
    <message>
        <source>tf.saved_model.load will refuse this model.</source>
        <translation>tf.saved_model.load 将拒绝此模型。</translation>
    </message>
    <message>
        <source>Keep the optimizer out of the object that you save.</source>
        <translation>不要把优化器放在要保存的对象中。</translation>
    </message>
    <message>
        <source>Stop loading the optimizer&apos;s %1 slot. Training would start that afresh.</source>
        <translation>不再加载优化器的 %1 个槽变量。训练时它将从头开始。</translation>
    </message>
    <message>
        <source>Stop loading the optimizer&apos;s %1 slots. Training would start those afresh.</source>
        <translation>不再加载优化器的 %1 个槽变量。训练时它们将从头开始。</translation>
    </message>
    <message>
        <source>%1 is damaged, so it cannot vouch for the other files. No loader needs it.</source>
        <translation>%1 已损坏，无法为其他文件作证。加载器并不需要它。</translation>
    </message>
    <message>
        <source>%1 has changed since it was saved: its checksum is not the one in fingerprint.pb. Nothing else protects the weights that lie in a graph, and TensorFlow loads it without a word.</source>
        <translation>%1 在保存之后已被更改：其校验和与 fingerprint.pb 中的不同。计算图中的权重没有其他保护，TensorFlow 会照常加载且没有任何提示。</translation>
    </message>
    <message>
        <source>%1 is not the one that fingerprint.pb records, so the variables are from another export. TensorFlow loads them without a word.</source>
        <translation>%1 不是 fingerprint.pb 所记录的文件，因此变量来自另一次导出。TensorFlow 会照常加载且没有任何提示。</translation>
    </message>
    <message>
        <source>Only the empty folders of a SavedModel are left. A cleaner of temporary files does that to a cache, such as TensorFlow Hub&apos;s, which then still takes the model for downloaded.</source>
        <translation>SavedModel 只剩下空文件夹。临时文件清理程序会这样清理缓存（例如 TensorFlow Hub 的），而缓存仍认为模型已下载。</translation>
    </message>
    <message>
        <source>Delete this folder, so that the model is fetched again. Set TFHUB_CACHE_DIR to a folder that is not temporary.</source>
        <translation>请删除此文件夹，以便重新获取模型。将 TFHUB_CACHE_DIR 设为非临时文件夹。</translation>
    </message>
</context>
<context>
    <name>search</name>
    <message>
        <source>%1 in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>The first %1 of %2 matches</source>
        <translation>共 %2 个匹配项，显示前 %1 个</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>%1 个匹配项</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1 个匹配项</translation>
    </message>
    <message>
        <source>Find a variable, node or function</source>
        <translation>查找变量、节点或函数</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>“%1” is not a shape. Use the form 3x3x?x64.</source>
        <translation>“%1”不是有效的形状。请写成 3x3x?x64 的形式。</translation>
    </message>
    <message>
        <source>Type part of a name, conv*/kernel or /a regular expression/. Filter with op:Conv2D, device:GPU, dtype:int64, shape:3x3x?x? or attr:padding=SAME.</source>
        <translation>输入名称的一部分、conv*/kernel 或 /正则表达式/。可用 op:Conv2D、device:GPU、dtype:int64、shape:3x3x?x? 或 attr:padding=SAME 缩小范围。</translation>
    </message>
</context>
<context>
    <name>sheets</name>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>signature</name>
    <message>
        <source>A signature reads variables that nothing restores</source>
        <translation>签名读取了未被恢复的变量</translation>
    </message>
    <message>
        <source>Export with a Saver that covers these variables, or with an init op that initializes them.</source>
        <translation>导出时请使用涵盖这些变量的 Saver，或用初始化算子初始化它们。</translation>
    </message>
    <message>
        <source>A signature needs a table or an iterator that nothing initializes</source>
        <translation>签名需要未被初始化的表或迭代器</translation>
    </message>
    <message>
        <source>Export with main_op=tf.compat.v1.tables_initializer().</source>
        <translation>请用 main_op=tf.compat.v1.tables_initializer() 导出。</translation>
    </message>
    <message>
        <source>A signature needs a placeholder that it does not feed</source>
        <translation>签名需要一个它没有提供值的占位符</translation>
    </message>
    <message>
        <source>Add it to the signature&apos;s inputs, or give it a value with placeholder_with_default, and export again.</source>
        <translation>请将其加入签名的输入，或用 placeholder_with_default 赋予默认值，然后重新导出。</translation>
    </message>
    <message>
        <source>The signature %1 cannot run in a Session.</source>
        <translation>签名 %1 无法在 Session 中运行。</translation>
    </message>
    <message>
        <source>The signatures %1 cannot run in a Session.</source>
        <translation>签名 %1 无法在 Session 中运行。</translation>
    </message>
    <message>
        <source>Named there, but not in the graph: %1.</source>
        <translation>签名中列出，但不在计算图中：%1。</translation>
    </message>
    <message>
        <source>A signature names a tensor that is not in the graph</source>
        <translation>签名列出了计算图中不存在的张量</translation>
    </message>
    <message>
        <source>Needed for the outputs, but not among the inputs: %1.</source>
        <translation>输出需要，但不在输入之中：%1。</translation>
    </message>
    <message>
        <source>The restore leaves these variables empty: %1.</source>
        <translation>恢复之后这些变量仍为空：%1。</translation>
    </message>
    <message>
        <source>This model loads in a Session, and fails on the first call.</source>
        <translation>此模型能在 Session 中加载，但首次调用即失败。</translation>
    </message>
    <message>
        <source>Each is in the graph twice, as when a Keras 3 model is given to tf.saved_model.save, and only the other copy is restored. No values are lost, and tf.saved_model.load is not affected.</source>
        <translation>每个变量在计算图中都有两份（把 Keras 3 模型交给 tf.saved_model.save 时就会如此），而只有另一份被恢复。没有丢失任何值，tf.saved_model.load 不受影响。</translation>
    </message>
    <message>
        <source>Export a Keras 3 model with model.export(), or with keras.export.ExportArchive.</source>
        <translation>请用 model.export() 或 keras.export.ExportArchive 导出 Keras 3 模型。</translation>
    </message>
    <message>
        <source>Bind the signatures to the restored copy of %1 variable.</source>
        <translation>将签名绑定到 %1 个变量中被恢复的那一份。</translation>
    </message>
    <message>
        <source>Bind the signatures to the restored copies of %1 variables.</source>
        <translation>将签名绑定到 %1 个变量中被恢复的那一份。</translation>
    </message>
    <message>
        <source>No init op fills these tables: %1.</source>
        <translation>没有初始化算子填充这些表：%1。</translation>
    </message>
    <message>
        <source>tf.saved_model.load does fill them.</source>
        <translation>tf.saved_model.load 则会填充它们。</translation>
    </message>
    <message>
        <source>Create the table without experimental_is_anonymous=True: a Session makes such a table anew for each call.</source>
        <translation>创建表时不要使用 experimental_is_anonymous=True：Session 每次调用都会重新创建这种表。</translation>
    </message>
    <message>
        <source>Add an init op that fills %1.</source>
        <translation>添加一个填充 %1 的初始化算子。</translation>
    </message>
    <message>
        <source>No init op starts these iterators: %1.</source>
        <translation>没有初始化算子启动这些迭代器：%1。</translation>
    </message>
    <message>
        <source>Build the graph for export on placeholders, in place of the dataset that it was trained on.</source>
        <translation>请基于占位符构建用于导出的计算图，而不是训练所用的数据集。</translation>
    </message>
</context>
<context>
    <name>size</name>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Only for gradients</source>
        <translation>仅供梯度使用</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>XLA module</source>
        <translation>XLA 模块</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Other nodes</source>
        <translation>其他节点</translation>
    </message>
    <message>
        <source>Op definitions and tags</source>
        <translation>算子定义和标签</translation>
    </message>
    <message>
        <source>Collections</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Object graph</source>
        <translation>对象图</translation>
    </message>
    <message>
        <source>Top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>Other fields</source>
        <translation>其他字段</translation>
    </message>
    <message>
        <source>Keep weights in tf.Variable objects: arrays that a function closes over become constants in the graph. If you need no gradients, save with experimental_custom_gradients=False.</source>
        <translation>请将权重存放在 tf.Variable 对象中：函数通过闭包捕获的数组会变成计算图中的常量。如果不需要梯度，请用 experimental_custom_gradients=False 保存。</translation>
    </message>
    <message>
        <source>The graph is over protobuf&apos;s limit of 2 GiB</source>
        <translation>计算图超过 protobuf 的 2 GiB 上限</translation>
    </message>
    <message>
        <source>The graph is close to protobuf&apos;s limit of 2 GiB</source>
        <translation>计算图接近 protobuf 的 2 GiB 上限</translation>
    </message>
    <message>
        <source>The same constants are stored more than once</source>
        <translation>相同的常量存储了多份</translation>
    </message>
    <message>
        <source>Move %1 constant of %2 into a variable.</source>
        <translation>将 %1 个常量（%2）移入变量。</translation>
    </message>
    <message>
        <source>Without its custom gradients it would fit.</source>
        <translation>移除自定义梯度后即可不超过上限。</translation>
    </message>
    <message>
        <source>With its constants stored twice, as custom gradients store them, it would be %1.</source>
        <translation>如果常量像使用自定义梯度时那样存储两份，大小将达到 %1。</translation>
    </message>
    <message>
        <source>The graph takes %1, under 1% of protobuf&apos;s limit.</source>
        <translation>计算图占用 %1，不到 protobuf 上限的 1%。</translation>
    </message>
    <message>
        <source>The graph takes %1, which is %2% of protobuf&apos;s limit.</source>
        <translation>计算图占用 %1，为 protobuf 上限的 %2%。</translation>
    </message>
    <message>
        <source>Parts of the graph by size</source>
        <translation>计算图各部分的大小</translation>
    </message>
    <message>
        <source>Other fields and unreadable bytes</source>
        <translation>其他字段及无法读取的部分</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: these are function arguments for which callers also pass other tensors.</source>
        <translation>有 %1 无法移入变量，因为调用方还会向这些参数传入其他张量。</translation>
    </message>
    <message>
        <source>Move %1 constants, %2 in total, into variables: one for each distinct value.</source>
        <translation>将 %1 个常量（共 %2）移入变量，每个不同的值对应一个变量。</translation>
    </message>
    <message>
        <source>No values are changed.</source>
        <translation>值不会改变。</translation>
    </message>
    <message>
        <source>%1 is %2. Protobuf rejects any message of 2 GiB or more, so TensorFlow cannot parse it.</source>
        <translation>%1 的大小为 %2。Protobuf 拒绝任何达到或超过 2 GiB 的消息，因此 TensorFlow 无法解析它。</translation>
    </message>
    <message>
        <source>%1 is %2. At 2 GiB, saving fails and writes nothing.</source>
        <translation>%1 的大小为 %2，一旦达到 2 GiB，保存就会失败，且不写入任何内容。</translation>
    </message>
    <message>
        <source>Duplicate constants waste %1 of %2, in %3.</source>
        <translation>重复的常量在总共 %2 中浪费了 %1，涉及 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: this works only in a SavedModel, and only if its checkpoint is intact.</source>
        <translation>有 %1 无法移入变量：这仅适用于 SavedModel，且其检查点必须完好。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>The same values are stored under several keys</source>
        <translation>相同的值保存在多个键下</translation>
    </message>
    <message>
        <source>model.export() in Keras 3.10 stores each weight twice, and later releases do not. The copies do no other harm.</source>
        <translation>Keras 3.10 的 model.export() 会把每个权重保存两次，之后的版本则不会。这些副本没有其他害处。</translation>
    </message>
    <message>
        <source>Equal tensors waste %1 of %2. The largest are %3 and %4.</source>
        <translation>相同的张量浪费了 %2 中的 %1。最大的是 %3 和 %4。</translation>
    </message>
    <message>
        <source>Store equal tensors once, which saves %1 on disk. Every key stays, and the loaded model takes as much memory as before.</source>
        <translation>相同的张量只保存一次，可节省 %1 磁盘空间。所有键都保留，加载后的模型占用的内存不变。</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: these constants are strings, lists of numbers, or packed or narrow types.</source>
        <translation>%1 无法移入变量：这些常量是字符串、数字列表，或是紧凑或窄类型。</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: these constants have control inputs, or follow the start of a TensorFlow 1 loop.</source>
        <translation>%1 无法移入变量：这些常量有控制输入，或位于 TensorFlow 1 循环的起点之后。</translation>
    </message>
    <message>
        <source>%1 cannot be moved into variables: these constants are in functions that take no further arguments: those of a dataset, of a reduction, or of a custom gradient in a loop or a branch.</source>
        <translation>%1 无法移入变量：这些常量所在的函数不能再增加参数，即数据集、归约，或循环与分支中自定义梯度的函数。</translation>
    </message>
    <message>
        <source>No values are changed, and the custom gradients are kept.</source>
        <translation>不会更改任何值，自定义梯度也会保留。</translation>
    </message>
    <message>
        <source>%1 are inside XLA modules that could not be read.</source>
        <translation>%1 位于无法读取的 XLA 模块中。</translation>
    </message>
    <message>
        <source>The repair of %1 stores them once, and keeps the gradients.</source>
        <translation>%1 的修复只保存它们一次，并保留梯度。</translation>
    </message>
</context>
<context>
    <name>start</name>
    <message>
        <source>Drop a TensorFlow model here</source>
        <translation>将 TensorFlow 模型拖放到此处</translation>
    </message>
    <message>
        <source>A SavedModel, a checkpoint, a graph or a Keras file, also inside a pickle or an archive. See what is in it, and why it will not load. It is never changed.</source>
        <translation>支持 SavedModel、检查点、计算图和 Keras 文件，位于 pickle 文件或归档文件中也可以。查看其内容，了解无法加载的原因。模型绝不会被更改。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Only have an error message? Paste it here</source>
        <translation>只有错误信息？粘贴到这里</translation>
    </message>
    <message>
        <source>Recent models</source>
        <translation>最近打开的模型</translation>
    </message>
    <message>
        <source>Open a bucket…</source>
        <translation>打开存储桶…</translation>
    </message>
</context>
<context>
    <name>state</name>
    <message>
        <source>The “checkpoint” file names a folder, not a checkpoint</source>
        <translation>“checkpoint”文件指向的是文件夹，而不是检查点</translation>
    </message>
    <message>
        <source>Give save() a prefix inside the folder, such as os.path.join(folder, &quot;model.ckpt&quot;), never the folder itself.</source>
        <translation>请向 save() 传入文件夹内的前缀，如 os.path.join(folder, &quot;model.ckpt&quot;)，切勿传入文件夹本身。</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to the wrong place</source>
        <translation>“checkpoint”文件指向错误的位置</translation>
    </message>
    <message>
        <source>Create the Saver with save_relative_paths=True, or use tf.train.CheckpointManager, so that the folder can be moved.</source>
        <translation>请用 save_relative_paths=True 创建 Saver，或使用 tf.train.CheckpointManager，这样文件夹就可以移动。</translation>
    </message>
    <message>
        <source>The folder has no “checkpoint” file</source>
        <translation>文件夹中没有“checkpoint”文件</translation>
    </message>
    <message>
        <source>Copy the small text file called “checkpoint” with the others, or restore by prefix.</source>
        <translation>请将名为“checkpoint”的小文本文件与其他文件一起复制，或按前缀恢复。</translation>
    </message>
    <message>
        <source>The “checkpoint” file has no model_checkpoint_path.</source>
        <translation>“checkpoint”文件中没有 model_checkpoint_path。</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to %1. TensorFlow will look there, and not in this folder.</source>
        <translation>“checkpoint”文件指向 %1。TensorFlow 会到那里查找，而不是在此文件夹中。</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to %1. TensorFlow will silently load that checkpoint, and not the one in this folder.</source>
        <translation>“checkpoint”文件指向 %1。TensorFlow 会不加提示地加载那个检查点，而不是此文件夹中的检查点。</translation>
    </message>
    <message>
        <source>The “checkpoint” file names %1, and this folder has no checkpoint with that prefix.</source>
        <translation>“checkpoint”文件指向 %1，但此文件夹中没有该前缀的检查点。</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to %1, in a folder that is gone or no longer holds it. tf.train.latest_checkpoint returns None.</source>
        <translation>“checkpoint”文件指向 %1，但其所在文件夹已不存在或不再包含它。tf.train.latest_checkpoint 会返回 None。</translation>
    </message>
    <message>
        <source>The checkpoint “%1” is here, and loads by its prefix.</source>
        <translation>检查点“%1”就在此处，可按其前缀加载。</translation>
    </message>
    <message>
        <source>Look for the files of the later checkpoint before you settle for this one.</source>
        <translation>决定使用它之前，请先找找较新检查点的文件。</translation>
    </message>
    <message>
        <source>The “checkpoint” file points to “%1”. The checkpoint was saved with a folder as its prefix, so TensorFlow now looks for “%2.index”.</source>
        <translation>“checkpoint”文件指向“%1”。保存时把文件夹用作了前缀，因此 TensorFlow 现在会查找“%2.index”。</translation>
    </message>
    <message>
        <source>It is an earlier checkpoint, so it lacks the training done since.</source>
        <translation>这是较早的检查点，不含此后的训练成果。</translation>
    </message>
    <message>
        <source>Without a “checkpoint” file, tf.train.latest_checkpoint returns None for this folder. Restoring from the prefix %1 works without it.</source>
        <translation>没有“checkpoint”文件时，tf.train.latest_checkpoint 对此文件夹会返回 None。按前缀 %1 恢复则不需要该文件。</translation>
    </message>
    <message>
        <source>The file is here as “%1”, but TensorFlow does not find it under that name.</source>
        <translation>该文件在这里名为“%1”，TensorFlow 不会识别这个名称。</translation>
    </message>
</context>
<context>
    <name>steps</name>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>NaN or infinity</source>
        <translation>含 NaN 或无穷值</translation>
    </message>
    <message>
        <source>There is NaN or infinity in %1.</source>
        <translation>%1 中有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>The largest value of %1 is %2.</source>
        <translation>%1 的最大值为 %2。</translation>
    </message>
    <message>
        <source>The largest value of %1 has grown from %2 to %3.</source>
        <translation>%1 的最大值已从 %2 增长到 %3。</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>exploded</source>
        <translation>已爆炸</translation>
    </message>
    <message>
        <source>being written</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>The last sound step is %1.</source>
        <translation>最后一个正常的步是 %1。</translation>
    </message>
    <message>
        <source>No step is known to be sound.</source>
        <translation>没有已知正常的步。</translation>
    </message>
    <message>
        <source>The run diverged at %1.</source>
        <translation>训练在 %1 发散。</translation>
    </message>
    <message>
        <source>The run has not diverged.</source>
        <translation>训练没有发散。</translation>
    </message>
    <message>
        <source>%1 layer never moves: %2. It is frozen, or no gradient reaches it.</source>
        <translation>%1 个层从未变化：%2。它已冻结，或没有梯度传到它。</translation>
    </message>
    <message>
        <source>%1 layers never move: %2. They are frozen, or no gradient reaches them.</source>
        <translation>%1 个层从未变化：%2。它们已冻结，或没有梯度传到它们。</translation>
    </message>
    <message>
        <source>But its loss is %1, and was %2 at %3.</source>
        <translation>但它的损失为 %1，而在 %3 时为 %2。</translation>
    </message>
</context>
<context>
    <name>summary</name>
    <message>
        <source>The model is damaged, and this is only the part that could be read.</source>
        <translation>模型已损坏，这里只是能够读取的部分。</translation>
    </message>
    <message>
        <source>There is no network to follow, so only weights are listed.</source>
        <translation>没有可追踪的网络，因此只列出权重。</translation>
    </message>
    <message>
        <source>To count the multiply-adds, give the open sizes of %1.</source>
        <translation>要统计乘加次数，请指定 %1 中未定的尺寸。</translation>
    </message>
    <message>
        <source>The multiply-adds of %1 cannot be told from the file.</source>
        <translation>无法从文件得知 %1 的乘加次数。</translation>
    </message>
    <message>
        <source>%1 + ?</source>
        <translation>%1 + ?</translation>
    </message>
    <message>
        <source>The network has no input %1.</source>
        <translation>网络没有输入 %1。</translation>
    </message>
    <message>
        <source>%1 is %2, so it cannot be %3.</source>
        <translation>%1 的形状是 %2，因此不能是 %3。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Trainable</source>
        <translation>可训练</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>乘加次数</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>要列出的内容</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Following the shapes through the network…</source>
        <translation>正在沿网络推断形状…</translation>
    </message>
    <message>
        <source>Parameters: %1  ·  Trainable: %2  ·  Multiply-adds for one example: %3</source>
        <translation>参数：%1  ·  可训练：%2  ·  每个样本的乘加次数：%3</translation>
    </message>
    <message>
        <source>Shape of %1</source>
        <translation>%1 的形状</translation>
    </message>
    <message>
        <source>Give the open sizes of %1, and press Enter</source>
        <translation>输入 %1 中未定的尺寸，然后按回车键</translation>
    </message>
    <message>
        <source>“%1” is not a shape such as [1, 224, 224, 3].</source>
        <translation>“%1”不是 [1, 224, 224, 3] 这样的形状。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
</context>
<context>
    <name>table</name>
    <message>
        <source>a table block lies outside the file</source>
        <translation>某个表块位于文件范围之外</translation>
    </message>
    <message>
        <source>a table block does not match its checksum</source>
        <translation>某个表块与其校验和不符</translation>
    </message>
    <message>
        <source>a table block cannot be decoded</source>
        <translation>某个表块无法解码</translation>
    </message>
    <message>
        <source>the table&apos;s footer is invalid</source>
        <translation>表的尾部结构无效</translation>
    </message>
    <message>
        <source>the table&apos;s list of blocks is invalid</source>
        <translation>表的块列表无效</translation>
    </message>
    <message>
        <source>the table&apos;s magic number is wrong</source>
        <translation>表末尾的魔数有误</translation>
    </message>
</context>
<context>
    <name>tables</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>配对</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>结论</translation>
    </message>
</context>
<context>
    <name>target</name>
    <message>
        <source>no GPU</source>
        <translation>0 个 GPU</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 个 GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 个 GPU</translation>
    </message>
    <message>
        <source>TensorFlow %1</source>
        <translation>TensorFlow %1</translation>
    </message>
    <message>
        <source>%1, with %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, on this machine with %2</source>
        <translation>%1，本机（%2）</translation>
    </message>
    <message>
        <source>%1, on this machine, whose GPUs cannot be counted</source>
        <translation>%1，在本机上（GPU 数量无法统计）</translation>
    </message>
    <message>
        <source>%1 (the closest known release to %2)</source>
        <translation>%1（最接近 %2 的已知版本）</translation>
    </message>
    <message>
        <source>Keras %1</source>
        <translation>Keras %1</translation>
    </message>
    <message>
        <source>%1 (judged by the tables of %2)</source>
        <translation>%1（按 %2 的表判断）</translation>
    </message>
</context>
<context>
    <name>tasks</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Two models</source>
        <translation>两个模型</translation>
    </message>
</context>
<context>
    <name>tensorflow</name>
    <message>
        <source>On the same inputs, the copy&apos;s outputs differ from the original&apos;s in %1.</source>
        <translation>输入相同时，副本与原模型在 %1 上的输出不同。</translation>
    </message>
    <message>
        <source>The outputs differ from the original&apos;s.</source>
        <translation>输出与原模型不同。</translation>
    </message>
    <message>
        <source>The original does not load, so there are no outputs to compare with.</source>
        <translation>原模型无法加载，因此没有可供比较的输出。</translation>
    </message>
    <message>
        <source>There is no model for TensorFlow to load.</source>
        <translation>没有可供 TensorFlow 加载的模型。</translation>
    </message>
    <message>
        <source>%1 holds only weights, so there is no model for Keras to load.</source>
        <translation>%1 只有权重，因此没有可供 Keras 加载的模型。</translation>
    </message>
    <message>
        <source>%1 did not run the TensorFlow check, which needs Python 3.7 or later.</source>
        <translation>%1 未能运行 TensorFlow 检查，该检查需要 Python 3.7 或更高版本。</translation>
    </message>
    <message>
        <source>%1 did not run the TensorFlow check.</source>
        <translation>%1 未能运行 TensorFlow 检查。</translation>
    </message>
    <message>
        <source>%1 cannot import TensorFlow: %2</source>
        <translation>%1 无法导入 TensorFlow：%2</translation>
    </message>
    <message>
        <source>TensorFlow %1 stopped in %2.</source>
        <translation>TensorFlow %1 在调用 %2 时中止。</translation>
    </message>
    <message>
        <source>TensorFlow %1 did not load the model.</source>
        <translation>TensorFlow %1 未能加载模型。</translation>
    </message>
    <message>
        <source>TensorFlow %1 loaded the model from a plain copy of its files.</source>
        <translation>TensorFlow %1 已从模型文件的普通副本加载模型。</translation>
    </message>
    <message>
        <source>TensorFlow %1 loaded the model.</source>
        <translation>TensorFlow %1 已加载模型。</translation>
    </message>
    <message>
        <source>Variables that match the file bit for bit: %1 of %2, on %3.</source>
        <translation>%2 个变量中有 %1 个与文件逐位一致，位于 %3。</translation>
    </message>
    <message>
        <source>Not compared: %1.</source>
        <translation>未比较：%1。</translation>
    </message>
    <message>
        <source>Signatures that ran: %1 of %2.</source>
        <translation>%2 个签名中有 %1 个运行成功。</translation>
    </message>
    <message>
        <source>It saw no GPU.</source>
        <translation>它未检测到 GPU。</translation>
    </message>
    <message>
        <source>Check in TensorFlow</source>
        <translation>在 TensorFlow 中检查</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>I trust this model</source>
        <translation>我信任此模型</translation>
    </message>
    <message>
        <source>The interpreter of the environment in which you use the model.</source>
        <translation>您使用该模型的环境中的解释器。</translation>
    </message>
    <message>
        <source>There is no such program.</source>
        <translation>该程序不存在。</translation>
    </message>
    <message>
        <source>Choose a Python</source>
        <translation>选择 Python</translation>
    </message>
    <message>
        <source>The copy has none of the original&apos;s signatures, so no outputs were compared.</source>
        <translation>副本不含原模型的任何签名，因此未比较输出。</translation>
    </message>
    <message>
        <source>The original has no signature that runs with deterministic outputs, so none were compared.</source>
        <translation>原模型没有可运行且输出稳定的签名，因此未比较输出。</translation>
    </message>
    <message>
        <source>The outputs match the original&apos;s bit for bit.</source>
        <translation>输出与原模型逐位一致。</translation>
    </message>
    <message>
        <source>The outputs match the original&apos;s up to rounding: they differ by at most %1 of their range.</source>
        <translation>输出与原模型仅有舍入误差：最多为其取值范围的 %1。</translation>
    </message>
    <message>
        <source>The model reads %1 when it loads, so it was not loaded in TensorFlow.</source>
        <translation>模型加载时会读取 %1，因此未将其交给 TensorFlow。</translation>
    </message>
    <message>
        <source>Loading a model in TensorFlow can run code from it, with your permissions. Check only models that you trust.</source>
        <translation>在 TensorFlow 中加载模型可能会以您的权限运行其中的代码。请只检查您信任的模型。</translation>
    </message>
    <message>
        <source>After loading in TensorFlow %1, the values of %2 differ from those in the file.</source>
        <translation>加载后，TensorFlow %1 中 %2 的值与文件不同。</translation>
    </message>
    <message>
        <source>%1 rejected the synthetic inputs, which may only mean that it needs real ones.</source>
        <translation>%1 拒绝了模拟输入，这可能只说明它需要真实输入。</translation>
    </message>
    <message>
        <source>The model loaded, but %1 failed when it was called.</source>
        <translation>模型已加载，但调用 %1 时失败。</translation>
    </message>
    <message>
        <source>On synthetic inputs between 0 and 1, %1 returned NaN in %2.</source>
        <translation>使用 0 到 1 之间的模拟输入时，%1 在 %2 中返回了 NaN。</translation>
    </message>
    <message>
        <source>TensorFlow %1 raised an error while loading %2.</source>
        <translation>TensorFlow %1 在加载 %2 时报错。</translation>
    </message>
    <message>
        <source>TensorFlow %1 stopped while loading the model.</source>
        <translation>TensorFlow %1 在加载模型时中止。</translation>
    </message>
    <message>
        <source>Your own TensorFlow loads the model, compares each variable with the file, and calls each signature on synthetic inputs.</source>
        <translation>由您自己的 TensorFlow 加载模型，将每个变量与文件比较，并用模拟输入调用每个签名。</translation>
    </message>
</context>
<context>
    <name>test</name>
    <message>
        <source>the host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The process that restores the model did not finish.</source>
        <translation>恢复模型的进程未能完成。</translation>
    </message>
    <message>
        <source>A call failed: %1.</source>
        <translation>调用失败：%1。</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened.</source>
        <translation>%1 在打开之后发生了变化。</translation>
    </message>
    <message>
        <source>The variables do not fit in memory</source>
        <translation>内存无法容纳这些变量</translation>
    </message>
    <message>
        <source>Spread the variables over more devices. For serving, export without the optimizer&apos;s state, which can be twice the size of the weights.</source>
        <translation>请将变量分散到更多设备上。如果用于服务，导出时请去掉优化器状态，其大小可达权重的两倍。</translation>
    </message>
    <message>
        <source>TensorFlow did not load the model</source>
        <translation>TensorFlow 未能加载模型</translation>
    </message>
    <message>
        <source>Deal with the other findings first. If there are none, try the TensorFlow release that wrote the model, with the packages that it used.</source>
        <translation>请先处理其他诊断结果。如果没有，请尝试写入该模型的 TensorFlow 版本及其当时使用的包。</translation>
    </message>
    <message>
        <source>Variables in TensorFlow differ from the file</source>
        <translation>TensorFlow 中的变量与文件不同</translation>
    </message>
    <message>
        <source>Something writes to them after the restore. Look for an initializer in the model&apos;s main op, or in the code that loads it.</source>
        <translation>恢复之后有操作写入了这些变量。请在模型的主算子（main op）或加载模型的代码中查找初始化器。</translation>
    </message>
    <message>
        <source>A signature failed when it was called</source>
        <translation>签名调用失败</translation>
    </message>
    <message>
        <source>A signature returned NaN</source>
        <translation>签名返回了 NaN</translation>
    </message>
    <message>
        <source>Call it with real data, and find the first bad op with tf.debugging.enable_check_numerics().</source>
        <translation>请用真实数据调用，并用 tf.debugging.enable_check_numerics() 找出第一个出问题的算子。</translation>
    </message>
    <message>
        <source>Do not use the copy. Export again with one repair at a time, to find the one at fault.</source>
        <translation>请勿使用该副本。请重新导出，每次只做一项修复，以找出有问题的那一项。</translation>
    </message>
    <message>
        <source>The TensorFlow check did not finish</source>
        <translation>TensorFlow 检查未完成</translation>
    </message>
    <message>
        <source>Values changed during the transfer to memory</source>
        <translation>值在载入内存的过程中发生了变化</translation>
    </message>
    <message>
        <source>The files are intact. Run the test again; if the fault recurs, suspect the GPU, its slot or the machine&apos;s memory, and look for errors with “nvidia-smi -q -d ECC”.</source>
        <translation>文件完好。请重新运行测试；如果问题再次出现，请排查显卡、插槽或机器内存，并用“nvidia-smi -q -d ECC”查看错误。</translation>
    </message>
    <message>
        <source>The restore test stopped unexpectedly</source>
        <translation>恢复测试意外中断</translation>
    </message>
    <message>
        <source>This does not indicate a problem with the model. Run the test on the CPU to check the files, and look in the system log for driver or out-of-memory errors.</source>
        <translation>这并不说明模型有问题。请在 CPU 上运行测试以检查文件，并查看系统日志中是否有驱动程序错误或内存不足的记录。</translation>
    </message>
    <message>
        <source>Call it with real data. If it fails with the same error, the message names the op to look at.</source>
        <translation>请用真实数据调用。如果报错相同，其中会指出需要检查的算子。</translation>
    </message>
    <message>
        <source>The copy&apos;s outputs differ from the original&apos;s</source>
        <translation>副本算出的输出与原模型不同</translation>
    </message>
    <message>
        <source>Allow it more time, or load the model in that Python yourself to see its full output.</source>
        <translation>请延长时限，或自行在该 Python 中加载模型，查看完整输出。</translation>
    </message>
    <message>
        <source>%1 needs %2 on %3, but only %4 were left. In total, the tensors for that device need %5, and it had %6 of its %7 free.</source>
        <translation>%1 在 %3 上需要 %2，而剩余的 %4 无法容纳。该设备上的张量共需 %5，而其 %7 内存中原有 %6 可用。</translation>
    </message>
    <message>
        <source>They may fit if you stop the other programs that use the device.</source>
        <translation>结束占用该设备的其他程序后，内存也许就够了。</translation>
    </message>
    <message>
        <source>The tensors need %1 on %2. TensorFlow reserves %3 of the %4 that are free there, so it will probably run out of memory.</source>
        <translation>张量在 %2 上需要 %1。TensorFlow 会从空闲的 %4 中预留 %3，因此很可能内存不足。</translation>
    </message>
    <message>
        <source>TensorFlow reads all the tensors of a restore into host memory before it copies them to a GPU. They need %1, but only %2 of host memory are free.</source>
        <translation>TensorFlow 会先把一次恢复的全部张量读入主机内存，再复制到 GPU。它们需要 %1，而主机空闲 %2。</translation>
    </message>
    <message>
        <source>The data that arrived in the memory of %1 does not match its checksum, though the file does: %2.</source>
        <translation>文件与校验和一致，但载入 %1 内存后的内容却不一致：%2。</translation>
    </message>
    <message>
        <source>Reopen it and start again.</source>
        <translation>请重新打开它，然后重新开始。</translation>
    </message>
</context>
<context>
    <name>transfer</name>
    <message>
        <source>The copy has the keys of %1, so they cannot be renamed or stripped. Do that to the copy.</source>
        <translation>副本使用 %1 的键，因此无法重命名或剥离。请对副本执行此操作。</translation>
    </message>
    <message>
        <source>No weight of %1 is known to belong in %2. Pair them yourself.</source>
        <translation>无法确定 %1 的任何权重属于 %2。请自行配对。</translation>
    </message>
    <message>
        <source>Nothing fits %1. Pair those, or let them keep the values of %2.</source>
        <translation>没有适合 %1 的值。请为它们配对，或让它们保留 %2 的值。</translation>
    </message>
    <message>
        <source>%1 is no Keras file, so there is no .weights.h5 for it.</source>
        <translation>%1 不是 Keras 文件，因此没有对应的 .weights.h5。</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>来自 %1。</translation>
    </message>
    <message>
        <source>Write %2 with %1 variable of %3.</source>
        <translation>用 %3 的 %1 个变量写出 %2。</translation>
    </message>
    <message>
        <source>Write %2 with %1 variables of %3.</source>
        <translation>用 %3 的 %1 个变量写出 %2。</translation>
    </message>
    <message>
        <source>Converted to a narrower type: %1.</source>
        <translation>已转换为更窄的类型：%1。</translation>
    </message>
    <message>
        <source>Optimizer state that cannot follow its weight is the new model&apos;s.</source>
        <translation>无法跟随其权重的优化器状态采用新模型的值。</translation>
    </message>
    <message>
        <source>The vocabulary is the new model&apos;s, and must be the one that the weights were trained with.</source>
        <translation>词表是新模型的，必须与训练这些权重时所用的一致。</translation>
    </message>
    <message>
        <source>These keep their new values: %1.</source>
        <translation>以下变量保留新值：%1。</translation>
    </message>
    <message>
        <source>These are drawn from their initializers: %1.</source>
        <translation>以下变量由其初始化器生成：%1。</translation>
    </message>
    <message>
        <source>Kept from the new model.</source>
        <translation>保留新模型的值。</translation>
    </message>
    <message>
        <source>Drawn anew.</source>
        <translation>重新抽取。</translation>
    </message>
    <message>
        <source>Left unused: %1.</source>
        <translation>未使用：%1。</translation>
    </message>
</context>
<context>
    <name>tree</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Custom gradients</source>
        <translation>自定义梯度</translation>
    </message>
    <message>
        <source>%1 of graph %2</source>
        <translation>%1（计算图 %2）</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Contents of the model</source>
        <translation>模型的内容</translation>
    </message>
    <message>
        <source>XLA modules</source>
        <translation>XLA 模块</translation>
    </message>
</context>
<context>
    <name>unchecked</name>
    <message>
        <source>whether a weight has changed since it was saved (HDF5 keeps no checksums)</source>
        <translation>权重在保存后是否被改动（HDF5 没有校验和）</translation>
    </message>
    <message>
        <source>the values of the variables (this is the graph alone)</source>
        <translation>变量的值（这里只有计算图）</translation>
    </message>
    <message>
        <source>whether the graph runs</source>
        <translation>计算图能否运行</translation>
    </message>
    <message>
        <source>whether a constant has changed since it was saved (a graph keeps no checksums)</source>
        <translation>常量在保存后是否被改动（计算图没有校验和）</translation>
    </message>
    <message>
        <source>whether this machine has the GPUs that it asks for</source>
        <translation>本机是否有它所要求的 GPU</translation>
    </message>
    <message>
        <source>the values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>whether the weights fit your model (match them to it)</source>
        <translation>权重是否适合您的模型（请与之匹配）</translation>
    </message>
    <message>
        <source>%1 other step</source>
        <translation>其他 %1 个训练步</translation>
    </message>
    <message>
        <source>%1 other steps</source>
        <translation>其他 %1 个训练步</translation>
    </message>
    <message>
        <source>whether the pickle is safe to load</source>
        <translation>加载该 pickle 是否安全</translation>
    </message>
    <message>
        <source>the zip&apos;s own checksums of its uncompressed members</source>
        <translation>zip 自带的未压缩成员的校验和</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>the contents of its variant tensors, such as iterator state</source>
        <translation>其中 variant 的内容，例如迭代器的状态</translation>
    </message>
    <message>
        <source>its weights (no one HDF5 file beside it is plainly theirs)</source>
        <translation>其权重（旁边没有明确属于它的 HDF5 文件）</translation>
    </message>
    <message>
        <source>whether Keras really loads it (it is judged by tables of what each release accepts)</source>
        <translation>Keras 是否真能加载它（判断依据是各版本所接受内容的表）</translation>
    </message>
    <message>
        <source>some of its signatures, which are too many to follow</source>
        <translation>其部分签名（数量太多，无法逐一追踪）</translation>
    </message>
    <message>
        <source>an XLA module in an encoding that Savelens does not read</source>
        <translation>采用 Savelens 无法读取的编码的 XLA 模块</translation>
    </message>
    <message>
        <source>whether TensorFlow has what its XLA modules call (%1)</source>
        <translation>TensorFlow 是否具备其 XLA 模块所调用的例程（%1）</translation>
    </message>
    <message>
        <source>whether its signatures run on your inputs</source>
        <translation>其签名能否在您的输入上运行</translation>
    </message>
    <message>
        <source>the placement inside its most deeply nested loops, branches and calls</source>
        <translation>嵌套最深的循环、分支和调用内部的设备放置</translation>
    </message>
</context>
<context>
    <name>values</name>
    <message>
        <source>Use a checkpoint from before training diverged. Lower the learning rate or clip the gradients, and find the first bad op with tf.debugging.enable_check_numerics().</source>
        <translation>请使用训练发散之前的检查点。降低学习率或裁剪梯度，并用 tf.debugging.enable_check_numerics() 找出第一个出问题的算子。</translation>
    </message>
    <message>
        <source>There are infinite values in %1.</source>
        <translation>%1 中有无穷值。</translation>
    </message>
    <message>
        <source>Export the values</source>
        <translation>导出值</translation>
    </message>
    <message>
        <source>%1 was left out: %2.</source>
        <translation>已略去 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was converted: %2.</source>
        <translation>已转换 %1：%2。</translation>
    </message>
    <message>
        <source>Writing the values…</source>
        <translation>正在写入值…</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>not all values could be read</source>
        <translation>部分值无法读取</translation>
    </message>
    <message>
        <source>no finite value</source>
        <translation>没有有限值</translation>
    </message>
    <message>
        <source>%1 zero</source>
        <translation>%1 个零</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2 至 %3：%1 个</translation>
    </message>
    <message>
        <source>Axis %1 has only %2 entries.</source>
        <translation>轴 %1 只有 %2 个元素。</translation>
    </message>
    <message>
        <source>Heat map of this slice. Click to go there.</source>
        <translation>此切片的热力图。点击可跳转到相应位置。</translation>
    </message>
    <message>
        <source>Reading the values…</source>
        <translation>正在读取值…</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>The tensor is empty.</source>
        <translation>张量为空。</translation>
    </message>
    <message>
        <source>The file that holds these values is missing, or too short.</source>
        <translation>存放这些值的文件缺失或过短。</translation>
    </message>
    <message>
        <source>A tensor of the type %1 has no values to show.</source>
        <translation>%1 类型的张量没有可显示的值。</translation>
    </message>
    <message>
        <source>Go to first NaN</source>
        <translation>转到首个 NaN</translation>
    </message>
    <message>
        <source>Go to first ∞</source>
        <translation>转到首个 ∞</translation>
    </message>
    <message>
        <source>Copy the selected cells, or this slice</source>
        <translation>复制所选单元格或此切片</translation>
    </message>
    <message>
        <source>Export as .npy, .npz or .safetensors</source>
        <translation>导出为 .npy、.npz 或 .safetensors</translation>
    </message>
    <message>
        <source>Slice, as in NumPy</source>
        <translation>切片，写法同 NumPy</translation>
    </message>
    <message>
        <source>Copied %1 value</source>
        <translation>已复制 %1 个值</translation>
    </message>
    <message>
        <source>Copied %1 values</source>
        <translation>已复制 %1 个值</translation>
    </message>
    <message>
        <source>Weights contain NaN or infinity</source>
        <translation>权重含有 NaN 或无穷值</translation>
    </message>
    <message>
        <source>%1 value is NaN, in %2. TensorFlow restores it silently, and anything computed from it is NaN too.</source>
        <translation>有 %1 个值为 NaN，位于 %2。TensorFlow 恢复时不会有任何提示，由它算出的结果也是 NaN。</translation>
    </message>
    <message>
        <source>%1 values are NaN, in %2. TensorFlow restores them silently, and anything computed from them is NaN too.</source>
        <translation>有 %1 个值为 NaN，位于 %2。TensorFlow 恢复时不会有任何提示，由它们算出的结果也是 NaN。</translation>
    </message>
    <message>
        <source>Masks and best-so-far trackers use infinity on purpose; in a weight it means an overflow.</source>
        <translation>掩码和记录历史最优值的变量会有意使用无穷值；出现在权重中则意味着溢出。</translation>
    </message>
    <message>
        <source>Enter an index or a colon for each of the %1 axes, with at most two colons.</source>
        <translation>请为 %1 个轴各给出一个索引或冒号，冒号最多两个。</translation>
    </message>
    <message>
        <source>The charts appear once you download the values.</source>
        <translation>下载值之后才会显示图表。</translation>
    </message>
    <message>
        <source>The tensor&apos;s shape is invalid.</source>
        <translation>张量的形状无效。</translation>
    </message>
    <message>
        <source>Previous slice</source>
        <translation>上一个切片</translation>
    </message>
    <message>
        <source>Next slice</source>
        <translation>下一个切片</translation>
    </message>
    <message>
        <source>At most %1 entries per axis at a time</source>
        <translation>每个轴一次最多显示 %1 个</translation>
    </message>
    <message>
        <source>At most %1 cells can be copied. Export them instead.</source>
        <translation>单元格超过 %1 个，无法复制。请改用导出。</translation>
    </message>
    <message>
        <source>Nothing, if that is meant. Otherwise:</source>
        <translation>若是有意为之，则无需更改。否则：</translation>
    </message>
    <message>
        <source>The weights have exploded</source>
        <translation>权重已爆炸</translation>
    </message>
    <message>
        <source>Resume from the last sound step, with a lower learning rate or with clipped gradients.</source>
        <translation>请从最后一个正常的步继续，并降低学习率或裁剪梯度。</translation>
    </message>
    <message>
        <source>Export the last step from before the run diverged, to resume from.</source>
        <translation>导出训练发散之前的最后一步，以便从那里继续。</translation>
    </message>
</context>
<context>
    <name>variables</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Filter by name, type or shape</source>
        <translation>按名称、类型或形状筛选</translation>
    </message>
    <message>
        <source>Export all as .npz or .safetensors</source>
        <translation>全部导出为 .npz 或 .safetensors</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
</context>
<context>
    <name>verdict</name>
    <message>
        <source>The model could not be fetched.</source>
        <translation>无法获取模型。</translation>
    </message>
    <message>
        <source>No model could be read here.</source>
        <translation>此处未能读取到模型。</translation>
    </message>
    <message>
        <source>The files show no error, but the restore test did not pass.</source>
        <translation>文件中未见错误，但恢复测试未通过。</translation>
    </message>
    <message>
        <source>TensorFlow will not find this model in its folder.</source>
        <translation>TensorFlow 将无法在所在文件夹中找到此模型。</translation>
    </message>
    <message>
        <source>This checkpoint does not fit the other model.</source>
        <translation>此检查点与另一个模型不匹配。</translation>
    </message>
    <message>
        <source>TensorFlow will refuse to load this model.</source>
        <translation>TensorFlow 将拒绝加载此模型。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 can be repaired.</source>
        <translation>其中 %1 项可修复。</translation>
    </message>
    <message>
        <source>It can be repaired.</source>
        <translation>可以修复。</translation>
    </message>
    <message>
        <source>All can be repaired.</source>
        <translation>全部可以修复。</translation>
    </message>
    <message>
        <source>The values were not checked.</source>
        <translation>未检查值。</translation>
    </message>
    <message>
        <source>No fault found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Check the values</source>
        <translation>检查值</translation>
    </message>
    <message>
        <source>Download %1 and check it</source>
        <translation>下载 %1 并检查</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Checking the values…</source>
        <translation>正在检查值…</translation>
    </message>
    <message>
        <source>Export fixed copy…</source>
        <translation>导出修复副本…</translation>
    </message>
    <message>
        <source>Not all of this model could be read.</source>
        <translation>未能完整读取此模型。</translation>
    </message>
    <message>
        <source>No fault found in what was checked.</source>
        <translation>已检查的部分未发现问题。</translation>
    </message>
    <message>
        <source>Nothing was repaired: the copy is the same as the original.</source>
        <translation>未作任何修复：副本与原件相同。</translation>
    </message>
    <message>
        <source>The copy was written and checked.</source>
        <translation>副本已写入并检查完毕。</translation>
    </message>
    <message>
        <source>No fault is left in what was checked.</source>
        <translation>已检查的部分没有遗留问题。</translation>
    </message>
    <message>
        <source>No fault is left.</source>
        <translation>没有遗留问题。</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>未检查：%1。</translation>
    </message>
    <message>
        <source>This model will not work correctly.</source>
        <translation>此模型将无法正常工作。</translation>
    </message>
    <message>
        <source>No error found, but there are warnings.</source>
        <translation>未发现错误，但有警告。</translation>
    </message>
    <message>
        <source>The values have not been downloaded, so they were not checked.</source>
        <translation>值尚未下载，因此未检查。</translation>
    </message>
    <message>
        <source>Remaining: %1.</source>
        <translation>仍有 %1。</translation>
    </message>
    <message>
        <source>Nothing was repaired: the copy is the same as the original, but its “checkpoint” file points to the copy.</source>
        <translation>未作任何修复：副本与原件相同，只是其“checkpoint”文件指向副本。</translation>
    </message>
    <message>
        <source>Checking again…</source>
        <translation>正在重新诊断…</translation>
    </message>
    <message>
        <source>Choose the GPUs that it must load on to check its placement.</source>
        <translation>请选择必须在多少个 GPU 上加载，以判定其设备放置。</translation>
    </message>
    <message>
        <source>Keras cannot rebuild this model.</source>
        <translation>Keras 无法重建此模型。</translation>
    </message>
    <message>
        <source>%1 finding is ignored.</source>
        <translation>已忽略 %1 个问题。</translation>
    </message>
    <message>
        <source>%1 findings are ignored.</source>
        <translation>已忽略 %1 个问题。</translation>
    </message>
    <message>
        <source>No fault found but what is ignored.</source>
        <translation>除已忽略的以外未发现问题。</translation>
    </message>
</context>
<context>
    <name>verdicts</name>
    <message>
        <source>The check stopped: %1</source>
        <translation>检查已中止：%1</translation>
    </message>
    <message>
        <source>Looking for the models…</source>
        <translation>正在查找模型…</translation>
    </message>
    <message>
        <source>Checking model %1 of %2…</source>
        <translation>正在检查第 %1 个模型，共 %2 个…</translation>
    </message>
    <message>
        <source>%1 models, %2 with errors</source>
        <translation>%1 个模型，%2 个有错误</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>尚未检查。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Double-click a model to open it.</source>
        <translation>双击模型即可打开。</translation>
    </message>
    <message>
        <source>Save a report…</source>
        <translation>保存报告…</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>%1 belongs to the model, so nothing was written there.</source>
        <translation>%1 属于模型，因此未向该处写入任何内容。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep what is shown</source>
        <translation>保留当前显示</translation>
    </message>
    <message>
        <source>The files have changed since they were read.</source>
        <translation>文件在读取之后发生了变化。</translation>
    </message>
    <message>
        <source>Open models</source>
        <translation>已打开的模型</translation>
    </message>
    <message>
        <source>Open any file of a model</source>
        <translation>打开模型的任一文件</translation>
    </message>
    <message>
        <source>Open a model&apos;s folder</source>
        <translation>打开模型的文件夹</translation>
    </message>
    <message>
        <source>About Savelens</source>
        <translation>关于 Savelens</translation>
    </message>
    <message>
        <source>Savelens %1 inspects, diagnoses and repairs TensorFlow checkpoints and graphs.</source>
        <translation>Savelens %1 用于查看、诊断和修复 TensorFlow 检查点与计算图。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1 other here</source>
        <translation>此处另有 %1 个</translation>
    </message>
    <message>
        <source>%1 others here</source>
        <translation>此处另有 %1 个</translation>
    </message>
    <message>
        <source>Savelens had to stop</source>
        <translation>Savelens 被迫中止</translation>
    </message>
    <message>
        <source>Work on %1 stopped: %2</source>
        <translation>对 %1 的处理已中止：%2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>A copy can be exported once the values have been checked.</source>
        <translation>检查完值之后才能导出副本。</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>打包于 %1</translation>
    </message>
    <message>
        <source>written by %1</source>
        <translation>由 %1 写入</translation>
    </message>
    <message>
        <source>checksums verified for %1 of %2 variables</source>
        <translation>已验证 %1/%2 个变量的校验和</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>GPUs of the target machine</source>
        <translation>目标机器的 GPU</translation>
    </message>
    <message>
        <source>this machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>TensorFlow of the target machine</source>
        <translation>目标机器的 TensorFlow</translation>
    </message>
    <message>
        <source>Must load on</source>
        <translation>目标环境</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>savelens: there is no display. savelens-cli does the same work in a terminal.</source>
        <translation>savelens：没有可用的显示器。savelens-cli 可在终端中完成同样的工作。</translation>
    </message>
    <message>
        <source>savelens: the only display is Wayland&apos;s, and Qt lacks its plugin. Install qt6-wayland.</source>
        <translation>savelens：只有 Wayland 显示，而 Qt 缺少其插件。请安装 qt6-wayland。</translation>
    </message>
    <message>
        <source>%1 of %2 variables read; they have no checksums</source>
        <translation>已读取 %1/%2 个变量；它们没有校验和</translation>
    </message>
    <message>
        <source>%1 already exists. To replace it, choose it by its full name, with the extension.</source>
        <translation>%1 已存在。要替换它，请按完整名称选择该文件。</translation>
    </message>
    <message>
        <source>Path to load</source>
        <translation>加载路径</translation>
    </message>
    <message>
        <source>The Keras that must load it</source>
        <translation>必须加载它的 Keras</translation>
    </message>
    <message>
        <source>the newest Keras</source>
        <translation>最新的 Keras</translation>
    </message>
    <message>
        <source>its own Keras</source>
        <translation>其自带的 Keras</translation>
    </message>
    <message>
        <source>without Keras</source>
        <translation>不使用 Keras</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>savelens: cannot connect to the display %1. Over SSH, log in again with “ssh -X”. savelens-cli does the same work in a terminal.</source>
        <translation>savelens：无法连接到显示器 %1。若通过 SSH 使用，请用“ssh -X”重新登录。savelens-cli 可在终端中完成同样的工作。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Usage: savelens [PATH]...

Opens the window. PATH is a model&apos;s folder, a checkpoint prefix, any file of a model,
a Keras file, a pickle, an archive, or a gs:// or s3:// URL. Several paths give one table of verdicts.
For the terminal, use savelens-cli.</source>
        <translation>用法：savelens [PATH]...

打开窗口。PATH 可以是模型的文件夹、检查点前缀、模型中的任一文件、
Keras 文件、pickle、压缩包，或 gs:// 或 s3:// URL。给出多个路径时显示一张结论表。
在终端中请使用 savelens-cli。</translation>
    </message>
</context>
<context>
    <name>wire</name>
    <message>
        <source>no valid field starts here</source>
        <translation>此处不是有效字段的开头</translation>
    </message>
    <message>
        <source>a group is never closed</source>
        <translation>某个组始终未闭合</translation>
    </message>
    <message>
        <source>a field runs past the end of the message that holds it</source>
        <translation>某个字段超出了所在消息的末尾</translation>
    </message>
    <message>
        <source>a group ends that was never opened</source>
        <translation>出现了从未开始的组的结束标记</translation>
    </message>
    <message>
        <source>a name is not valid UTF-8</source>
        <translation>某个名称不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>a packed list of numbers ends in the middle of a number</source>
        <translation>数字列表在某个数字的中途结束</translation>
    </message>
</context>
<context>
    <name>xla</name>
    <message>
        <source>A compiled function has ops that XLA lacks</source>
        <translation>编译的函数含有 XLA 不支持的算子</translation>
    </message>
    <message>
        <source>Move these ops out of the function that has jit_compile=True, or do not compile it.</source>
        <translation>请把这些算子移出带有 jit_compile=True 的函数，或不要编译该函数。</translation>
    </message>
    <message>
        <source>XLA must compile %1, and has no kernel for %2.</source>
        <translation>XLA 必须编译 %1，但没有 %2 的内核。</translation>
    </message>
    <message>
        <source>The model loads, and fails on the first call.</source>
        <translation>模型能加载，但首次调用即失败。</translation>
    </message>
    <message>
        <source>Run the function without XLA. It may be slower, and may round differently.</source>
        <translation>不经 XLA 运行该函数。速度可能变慢，舍入也可能不同。</translation>
    </message>
    <message>
        <source>An XLA module was lowered for another platform</source>
        <translation>XLA 模块是为另一个平台生成的</translation>
    </message>
    <message>
        <source>Convert for every platform that will run it: jax2tf.convert(…, native_serialization_platforms=(&quot;cpu&quot;, &quot;cuda&quot;)).</source>
        <translation>请为每个将运行它的平台转换：jax2tf.convert(…, native_serialization_platforms=(&quot;cpu&quot;, &quot;cuda&quot;))。</translation>
    </message>
    <message>
        <source>An XLA module is too new for this TensorFlow</source>
        <translation>XLA 模块对此 TensorFlow 而言过新</translation>
    </message>
    <message>
        <source>Load it in a newer TensorFlow, or convert it with a JAX that is as old as the TensorFlow that has to run it.</source>
        <translation>请在更新的 TensorFlow 中加载，或用与运行它的 TensorFlow 同期的 JAX 转换。</translation>
    </message>
    <message>
        <source>An XLA module calls a routine that TensorFlow lacks</source>
        <translation>XLA 模块调用了 TensorFlow 没有的例程</translation>
    </message>
    <message>
        <source>Compute that step outside the converted function, with tf.linalg for instance, or write it with ops that need no library.</source>
        <translation>请在被转换的函数之外计算这一步（例如用 tf.linalg），或改用不依赖库的算子。</translation>
    </message>
    <message>
        <source>In %1, at byte %2 of the XLA module of %3, %4.</source>
        <translation>在 %1 中，%3 的 XLA 模块的第 %2 字节处，%4。</translation>
    </message>
    <message>
        <source>In %1, at byte %2, in the XLA module of %3, %4.</source>
        <translation>在 %1 的第 %2 字节处，%3 的 XLA 模块中，%4。</translation>
    </message>
    <message>
        <source>%1 has version %2, and TensorFlow %3 runs at most version %4.</source>
        <translation>%1 的版本为 %2，而 TensorFlow %3 最高只能运行版本 %4。</translation>
    </message>
    <message>
        <source>%1 uses StableHLO ops that TensorFlow %2 cannot read: %3.</source>
        <translation>%1 使用了 TensorFlow %2 无法读取的 StableHLO 算子：%3。</translation>
    </message>
    <message>
        <source>It needs TensorFlow %1 or later.</source>
        <translation>它需要 TensorFlow %1 或更高版本。</translation>
    </message>
    <message>
        <source>%1 was lowered for %2, but the target machine would run it on %3.</source>
        <translation>%1 是为 %2 生成的，但目标机器会在 %3 上运行它。</translation>
    </message>
    <message>
        <source>%1 was lowered for %2, but this machine would run it on %3.</source>
        <translation>%1 是为 %2 生成的，但本机会在 %3 上运行它。</translation>
    </message>
    <message>
        <source>Turn off the check of the platform. The module calls no platform&apos;s library, but its program stays the one that JAX chose for the other platform.</source>
        <translation>关闭平台检查。该模块不调用任何平台专用的库，但其程序仍是 JAX 为另一平台选择的那个。</translation>
    </message>
    <message>
        <source>%1 calls %2, which jaxlib provides and TensorFlow does not.</source>
        <translation>%1 调用了 %2，jaxlib 提供该例程，而 TensorFlow 不提供。</translation>
    </message>
    <message>
        <source>a part ends too soon</source>
        <translation>某一部分过早结束</translation>
    </message>
    <message>
        <source>bytes follow the end of a section</source>
        <translation>某个节的末尾之后还有字节</translation>
    </message>
    <message>
        <source>a section&apos;s header is not valid</source>
        <translation>某个节的头部无效</translation>
    </message>
    <message>
        <source>a section runs past the end of the module</source>
        <translation>某个节超出了模块的末尾</translation>
    </message>
    <message>
        <source>a section is missing</source>
        <translation>缺少一个节</translation>
    </message>
    <message>
        <source>the name of an op is not valid</source>
        <translation>某个算子的名称无效</translation>
    </message>
    <message>
        <source>the table of attributes does not fit their section</source>
        <translation>属性表与其所在的节不符</translation>
    </message>
    <message>
        <source>a region has another number of values than it declares</source>
        <translation>某个区域的值的数量与其声明的不同</translation>
    </message>
    <message>
        <source>a list is longer than the bytes that are left</source>
        <translation>某个列表比剩余的字节更长</translation>
    </message>
    <message>
        <source>an index points past the end of its table</source>
        <translation>某个索引超出了其表的末尾</translation>
    </message>
    <message>
        <source>a constant has no single result</source>
        <translation>某个常量的结果不是恰好一个</translation>
    </message>
    <message>
        <source>a function has no valid type</source>
        <translation>某个函数没有有效的类型</translation>
    </message>
    <message>
        <source>it does not begin as MLIR bytecode does</source>
        <translation>其开头不是 MLIR 字节码</translation>
    </message>
    <message>
        <source>it has no function called main</source>
        <translation>其中没有名为 main 的函数</translation>
    </message>
    <message>
        <source>an op lacks an attribute that it needs</source>
        <translation>某个算子缺少所需的属性</translation>
    </message>
    <message>
        <source>an op has too many attributes</source>
        <translation>某个算子的属性过多</translation>
    </message>
    <message>
        <source>the bytes of a constant do not fit its type and shape</source>
        <translation>某个常量的字节与其类型和形状不符</translation>
    </message>
</context>
</TS>
