def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath)
def markers = evaluate(new File(basedir, '../../../it/Markers.groovy').text)
markers.assertSame(markers.found(project.sarif()), markers.expected(basedir))

// A bare goal runs without the toolchains plugin.
project.passes '--toolchains toolchains.xml threadlint:check'
markers.assertSame(markers.found(project.sarif()), markers.expected(basedir))
