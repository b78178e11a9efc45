# The text files that are built into the program. src/base/data_files.h finds them by these names.
data_files =
data_files += data/campaign/after-dark.mine
data_files += data/campaign/back-stairs.mine
data_files += data/campaign/before-dark.mine
data_files += data/campaign/day-shift.mine
data_files += data/campaign/deep-end-first.mine
data_files += data/campaign/dig-a-sump.mine
data_files += data/campaign/dig-and-collect.mine
data_files += data/campaign/double-or-nothing.mine
data_files += data/campaign/dripstone-cave.mine
data_files += data/campaign/dry-well.mine
data_files += data/campaign/dynamite.mine
data_files += data/campaign/hall-of-masks.mine
data_files += data/campaign/nightfall.mine
data_files += data/campaign/no-square-holes.mine
data_files += data/campaign/no-way-back.mine
data_files += data/campaign/organ-pipes.mine
data_files += data/campaign/rockfall.mine
data_files += data/campaign/roundabout.mine
data_files += data/campaign/shut-the-door.mine
data_files += data/campaign/sleeping-dogs.mine
data_files += data/campaign/the-attic.mine
data_files += data/campaign/the-big-charge.mine
data_files += data/campaign/the-boilers.mine
data_files += data/campaign/the-bounty.mine
data_files += data/campaign/the-carousel.mine
data_files += data/campaign/the-cistern.mine
data_files += data/campaign/the-face.mine
data_files += data/campaign/the-flood.mine
data_files += data/campaign/the-island.mine
data_files += data/campaign/the-mother-lode.mine
data_files += data/campaign/the-neck.mine
data_files += data/campaign/the-powder-store.mine
data_files += data/campaign/the-pyramid.mine
data_files += data/campaign/the-river.mine
data_files += data/campaign/the-sluice.mine
data_files += data/campaign/the-strongroom.mine
data_files += data/campaign/the-terraces.mine
data_files += data/campaign/twin-seams.mine
data_files += data/campaign/two-for-one.mine
data_files += data/campaign/wet-powder.mine
data_files += data/site.css

dist_noinst_DATA = $(data_files) data/README
nodist_libprospector_a_SOURCES = embedded_files.c
embedded_files.c: $(data_files) scripts/embed-files data/Makefile.inc
	$(AM_V_GEN)$(SHELL) $(srcdir)/scripts/embed-files $(srcdir) $(data_files) >$@.new && mv $@.new $@
